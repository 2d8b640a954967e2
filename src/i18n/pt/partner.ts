import type { Pip } from '../../engine';
import type { PartnerMessages } from '../en/partner';
import { f } from './formats';

const and = (pips: readonly Pip[]): string => f.and(pips.map((pip) => f.number(pip)));
const or = (pips: readonly Pip[]): string => f.or(pips.map((pip) => f.number(pip)));

export const partner: PartnerMessages = {
  ask: (name) => `Perguntar a ${name} por quê`,
  askBriefly: 'Por quê?',
  title: (name) => `${name} explica`,
  myMove: (move) => `Joguei ${move}`,
  yourMove: (move) => `Boa jogada: ${move}`,
  myHand: 'Minhas pedras naquele momento',
  yourHand: 'Suas pedras naquele momento',
  nothing: 'Nenhuma jogada minha nesta rodada precisa de explicação.',

  could: {
    respect: (rival, pips) => `Você saiu com a carroça, e com ${rival} eu podia lhe dar o seu ${and(pips)}.`,
    cover: (rival, pips) => `Eles saíram com a carroça, e com ${rival} eu podia deixá-los sem ${and(pips)} nas pontas.`,
    spare: (rival, pips) => `Vi você passar em ${and(pips)}, e com ${rival} eu podia lhe dar uma chance.`,
    press: (rival, _, next) => `Com ${rival} eu podia deixar ${next} sem jogada.`,
    support: (rival, pips) => `Você tinha menos pedras, e com ${rival} eu podia lhe dar o seu ${and(pips)}.`,
  },
  forced: {
    covered: (pips) => `Não tive escolha: precisei cobrir o seu ${and(pips)}.`,
    shutOut: (pips) => `Não tive escolha: precisei deixar só ${and(pips)}, em que você tinha passado.`,
  },
  kept: {
    respect: (pips) => `Você saiu com o ${and(pips)}, então garanti esse número numa ponta.`,
    cover: (pips) => `Eles saíram com o ${and(pips)}, e eu não deixei nenhum aberto.`,
    spare: (pips) => `Vi você passar, e deixei ${and(pips)} para lhe dar uma chance.`,
    press: (pips, next) => `Deixei só ${and(pips)}: tinha visto ${next} passar nisso.`,
    strength: (pips) => `Saí pelo meu forte: de nada eu tinha mais do que de ${and(pips)}.`,
    repeat: (pips) => `Mostrei de novo o meu ${and(pips)}, e ainda tinha mais.`,
    support: (pips) => `Você tinha menos pedras, então garanti o seu ${and(pips)} numa ponta.`,
  },
  praised: {
    respect: (pips) => `Eu saí com o ${and(pips)}, e você garantiu esse número numa ponta.`,
    cover: (pips) => `Eles saíram com o ${and(pips)}, e você não deixou nenhum aberto.`,
    spare: (pips) => `Você me viu passar, e deixou ${and(pips)} para me dar uma chance.`,
    press: (pips, next) => `Você deixou só ${and(pips)}, e ${next} tinha passado nisso.`,
    strength: (pips) => `Você saiu pelo seu forte, com ${and(pips)}.`,
    repeat: (pips) => `Você me mostrou de novo o seu ${and(pips)}.`,
    support: (pips) => `Eu tinha menos pedras, e você garantiu o meu ${and(pips)} numa ponta.`,
  },
  ends: (pips) => `As pontas mostravam ${and(pips)}.`,
  why: 'Por que esta jogada?',
  whyInstead: (move) => `Então por que ${move}?`,
  slip: 'Não tive um bom motivo para não fazer isso. Desculpe!',
  search: (rival) => `Pensei nas mãos que vocês podiam ter, e ${rival} se saía pior.`,

  reasons: {
    repeats: (pip) => `Repete o ${f.number(pip)}, e mostra à dupla um número que ainda está na mão.`,
    covers: (pip) => `Cobre o ${f.number(pip)}, com que os adversários saíram.`,
  },
  shown: (names) => `Aberto por ${f.and(names)}.`,
  byPartner: 'Por dupla',
  wonWith: (names) => `Vitória com ${f.and(names)}.`,
  sameAsExpert: 'Neste jogo o Leão joga igual à Coruja.',
  onlyCustoms:
    'Respeitar a saída da sua dupla e cobrir a dos adversários são costumes: medidos do mesmo jeito, quase não fazem diferença. Sua dupla os segue, porque quase toda mesa espera isso.',
  lessons: {
    repeat: {
      about:
        'Depois de abrir um número, repita-o enquanto tiver mais dele. Os outros ficam sem, e sua dupla descobre o que você tem.',
      goal: ({ pips }) => `Você já abriu ${and(pips)}. Repita um número que ainda possa seguir.`,
      does: ({ score }) =>
        score > 0
          ? 'repete o seu número, e você ainda pode segui-lo'
          : 'não repete nenhum número que você possa seguir',
    },
    feed: {
      about:
        'Um número que sua dupla abriu costuma ser o forte dela. Se você também o tem, abra-o de novo: sobra pouco para os adversários.',
      goal: ({ pips }, bot) => `Sua dupla, ${bot}, abriu ${and(pips)}. Abra um número desses que você possa seguir.`,
      does: ({ score }, bot) => `${score > 0 ? 'abre um' : 'não abre nenhum'} número de ${bot} que você possa seguir`,
    },
    pinch: {
      about:
        'Você tem dois adversários: lembre também o que falta a quem joga depois da sua dupla. Deixe esses números abertos, e sua dupla poderá mantê-los.',
      goal: ({ pips }, bot) => `${bot} joga depois da sua dupla e não tem ${or(pips)}. Não deixe mais nada aberto.`,
      does: ({ score, pips }, bot) =>
        score === 1 ? `deixa só ${and(pips)}, e ${bot} não tem` : `deixa um número que ${bot} pode ter`,
    },
    partner: {
      about:
        'Não abra um número em que sua dupla passou se você também não pode segui-lo, pois ele só serve aos adversários. Se você tem mais dele, ou se ele também falta ao próximo, vá em frente.',
      goal: ({ pips }, bot) => `Sua dupla, ${bot}, passou em ${and(pips)}. Não abra o que falta a vocês dois.`,
      does: ({ score }, bot) =>
        score < 0
          ? `abre um número que nem você nem ${bot} podem seguir`
          : `não abre nenhum número em que ${bot} passou`,
    },
  },
};
