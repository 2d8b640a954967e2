import type { LessonsMessages } from '../en/lessons';
import { capitalised } from '../intl';
import { f, noneOf, points } from './formats';

const reviewed = (rounds: number): string => f.count(rounds, 'rodada analisada', 'rodadas analisadas');

export const lessons: LessonsMessages = {
  path: {
    guide: 'Uma rodada curta, com um guia ao seu lado.',
    lessons: 'Lições de jogo',
    lessonsAbout: 'Uma ideia em cada. Faça na ordem que quiser.',
    done: 'Feito',
    statistics: 'Qual ideia custa mais a você?',
  },
  lesson: (number) => `Lição ${number}`,
  position: (number, count) => `Posição ${number} de ${count}`,
  solvedPosition: (position) => `${position}, resolvida`,
  positions: 'Posições para jogar',
  practise: 'Experimentar',
  next: 'Próxima',
  nextLesson: 'Próxima lição',
  finished: 'Você resolveu todas as posições desta lição.',
  gain: (gain, game) =>
    `Medido no jogo ${game}: cerca de ${f.number(gain, 1)} pontos por rodada sobre um robô simples que ignora a ideia.`,
  contrast: (clause) => `Já ${clause}.`,
  says: (move, does) => `${capitalised(move)} ${does}.`,
  loses: (does, cost) => `${does}: isso entrega cerca de ${points(cost)} em média`,
  picture: (move) => `A mesa após ${move}`,
  kept: 'Ainda na sua mão',
  missing: { title: 'Essa lição não existe', all: 'Todas as lições' },
  ideas: {
    heavy: {
      about:
        'Os pontos que sobram na mão contam contra você no fim da rodada. Então, se nada mais importa, jogue a pedra com mais pontos.',
      goal: () => 'Livre-se do máximo de pontos.',
      does: ({ score }) => `descarta ${points(score)}`,
    },
    doubles: {
      about:
        'A carroça só serve em um número, por isso é a pedra mais difícil de sair. Jogue-a enquanto pode, mesmo antes de uma mais pesada.',
      goal: () => 'Jogue a pedra mais difícil de encaixar depois.',
      does: ({ score }) =>
        score > 0 ? 'descarta uma carroça, que só serve em um número' : 'deixa a carroça na sua mão',
    },
    variety: {
      about:
        'Quanto mais números diferentes você tem, menos fica sem jogada. Jogue uma pedra cujos números você também tem em outras.',
      goal: () => 'Guarde o máximo de números diferentes.',
      does: ({ score }) => `guarda ${f.count(score, 'número', 'números diferentes')} na sua mão`,
    },
    suit: {
      about:
        'Quando você tem muitas pedras de um número, os outros têm poucas. Puxe esse número: é fácil para você e difícil para eles.',
      goal: () => 'Puxe o número que você acompanha com mais pedras.',
      does: ({ score, pips }) => `abre um ${f.or(pips)}, e você ${score > 0 ? `tem mais ${score}` : 'não tem outro'}`,
    },
    starve: {
      about:
        'Quem compra ou passa não tem nenhum dos números das pontas. Lembre-se deles e deixe-os nas pontas de novo.',
      goal: ({ pips }, bot) => `${bot} ficou sem jogada e não tem ${noneOf(pips)}. Não deixe nada para ${bot} jogar.`,
      does: ({ score, pips }, bot) =>
        score === 1
          ? `deixa só ${f.and(pips)} nas pontas, e ${bot} não tem`
          : `deixa na ponta um número que ${bot} pode ter`,
    },
    finish: {
      about:
        'Com duas ou três pedras, pense uma vez à frente. Jogue de modo que as pedras guardadas sirvam nas pontas que você deixa.',
      goal: () => 'Guarde uma pedra que sirva nas pontas que você deixa.',
      does: ({ score }) =>
        `deixa você ${score > 0 ? `com ${f.count(score, 'pedra que serve', 'pedras que servem')}` : 'sem pedra que sirva'}`,
    },
    square: {
      about:
        'Quando as duas pontas mostram o mesmo número, quem joga depois precisa justo dele. Iguale as pontas em um número que você ainda tem.',
      goal: () => 'Deixe nas duas pontas um número que você ainda tem.',
      does: ({ score, pips }) =>
        pips.length > 1
          ? `deixa ${f.and(pips)} nas pontas`
          : `deixa só ${f.and(pips)} nas pontas, e você ${score > 0 ? 'tem' : 'não tem'} como seguir`,
    },
    control: {
      about:
        'Cada número está em sete pedras: conte-as. Se você tem todas as que restam, deixe esse número na ponta: ela é só sua.',
      goal: () => 'Deixe uma ponta em que só você pode jogar.',
      does: ({ score, pips }) =>
        score > 0
          ? `deixa uma ponta só sua, pois você tem todo ${f.and(pips)} que resta`
          : 'não deixa nenhuma ponta só sua',
    },
    block: {
      about:
        'Quando nenhuma pedra pode ser jogada, ganha o lado com menos pontos. Antes de fechar, some os seus e estime as outras mãos pelas pedras que não viu.',
      goal: () => 'Você pode fechar o jogo. Só feche se o seu lado deve ser o mais leve.',
      does: ({ sides }) =>
        sides
          ? `fecha o jogo, com uma estimativa de ${sides.ours} pontos do seu lado contra ${sides.theirs}`
          : 'mantém o jogo aberto',
    },
    count: {
      about:
        'No Ponta de cinco você marca sempre que as pontas somam 5, 10, 15 e assim por diante. Some-as para cada jogada antes de escolher.',
      goal: () => 'Marque o máximo com esta jogada.',
      does: ({ score }) => (score > 0 ? `marca ${points(score)}` : 'não marca nada'),
    },
  },
  mistakes: {
    title: 'Das suas partidas',
    about: 'Seus erros claros voltam aqui até você resolvê-los.',
    none: 'Nada à espera agora. O treinador examina cada partida que você termina.',
    waiting: (count) => `${f.count(count, 'posição', 'posições')} para tentar de novo`,
    retry: 'Tentar de novo',
    heading: 'Uma segunda chance',
    goal: 'Você errou aqui. Ache uma boa jogada.',
    inMatch: (move) => `Na partida você jogou ${move}.`,
    goodToo: 'Sua jogada também é boa.',
    failed: 'Não foi possível preparar esta posição: a partida não pôde ser lida, ou o treinador parou de pensar.',
    same: 'Você jogou isto na partida também.',
    worse: 'Há uma jogada melhor.',
    hint: (idea) => `Pense nisto: ${idea}.`,
    gone: 'Esta posição não está mais entre os seus erros.',
  },
  costliest: {
    title: 'O que custa mais a você',
    points: (cost, rounds) => `Não ver esta ideia custou ${f.number(cost, 1)} pontos em ${reviewed(rounds)}.`,
    chance: (cost, rounds) =>
      `Não ver esta ideia tirou ${f.number(cost / rounds, 1)}% da sua chance de ganhar uma rodada, em ${reviewed(rounds)}.`,
    lesson: 'Fazer a lição',
  },
};
