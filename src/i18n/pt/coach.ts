import type { CoachMessages } from '../en/coach';
import { capitalised } from '../intl';
import { f, named, points, tiles } from './formats';

const tenths = (value: number): string => `${f.number(value, 1)} pontos`;
const percent = (value: number): string => `${f.number(value, 1)}%`;

const SUITS = ['brancos', 'ases', 'duques', 'ternos', 'quadras', 'quinas', 'senas', 'setes', 'oitos', 'noves'];
const suit = (pip: number): string => capitalised(SUITS[pip] ?? String(pip));

export const coach: CoachMessages = {
  title: 'Treinador',
  failed: 'O treinador parou de pensar.',
  askAgain: 'Pedir de novo',
  move: {
    lead: (tile) => `o ${tile}`,
    join: (tile, target) => `o ${tile} no ${target}`,
    otherTile: (tile) => `com o ${tile}`,
    otherEnd: 'em outra ponta',
  },
  hint: {
    play: (tile) => `Jogue o ${tile}.`,
    close: (tile) => `O ${tile} dá quase no mesmo.`,
    closeEnd: 'Outra ponta dá quase no mesmo.',
    failed: 'O treinador parou de pensar. Peça de novo.',
    warning: 'Uma dica marca esta partida como jogada com ajuda.',
    accept: 'Ver a dica',
    takeBack: 'Voltar a jogada',
    marks: 'Uma dica ou uma jogada desfeita marca a partida como jogada com ajuda. O contador não.',
    marked: 'Esta partida está marcada como jogada com ajuda.',
  },
  reasons: {
    only: 'Não há outra jogada.',
    out: 'É a última pedra.',
    target: (count) => `Marca ${count} e ganha a partida.`,
    certain: 'Ganha a rodada, façam os outros o que fizerem.',
    block: (count) => `Fecha o jogo com ${points(count)} na mão.`,
    blockDraws: (who) => `Antes, ${named(who)} compra em vão.`,
    blockWon: 'Isso ganha a contagem.',
    blockChance: (times) => `Isso ganha a contagem cerca de ${f.count(times, 'vez', 'vezes')} em 10.`,
    blockLost: 'A contagem parece perdida.',
    again: 'A carroça mantém a vez.',
    double: 'Carroça é difícil de encaixar depois.',
    lateDouble: (pip, count) =>
      count === 0
        ? `Não resta outro ${pip}: esta carroça só entra nessa ponta.`
        : `Esta carroça pode morrer: só há mais ${tiles(count)} com ${pip}.`,
    freesDouble: (tile) => `Deixa uma ponta para o ${tile} que está na mão.`,
    shutsOut: (who, open) => `Deixa só ${f.and(open)} nas pontas, e ${named(who)} não tem.`,
    paidPass: (bonus, count) => `${bonus}: o passe é certo e vale ${points(count)}.`,
    starves: (who, pip) => `Deixa um ${pip} na ponta, e ${named(who)} não tem.`,
    squares: (pip) => `Iguala as pontas: só entra um ${pip}.`,
    protects: (who, pip) => `Protege a saída: o ${pip} com que ${named(who)} saiu fica na ponta.`,
    feeds: (who, pip) => `Deixa um ${pip} na ponta, como ${named(who)} fez.`,
    keepsLast: (pip, count) =>
      `Guarda ${count === 1 ? 'a última pedra' : `as últimas ${count} pedras`} com ${pip}: ninguém mais joga nessa ponta.`,
    suit: (pip, count) => `Deixa um ${pip} na ponta, com mais ${count} na mão.`,
    readies: (tile) => `Deixa uma ponta para a última pedra, o ${tile}.`,
    setsUp: (bonus, tile) => `${bonus} à vista: guarda o ${tile} para bater.`,
    wouldBlock: (other, count) => `${capitalised(other)} o jogo fecharia, com ${points(count)} na mão.`,
    wouldStrand: (other, tile) => `${capitalised(other)} o ${tile} morreria na mão.`,
    wouldStarve: (other, who, pip) => `Ajuda a dupla: ${named(who)} não tem ${pip}, que ficaria aberto ${other}.`,
    wouldFeed: (other, who, pip) =>
      `${capitalised(other)} ficaria aberto um ${pip}, número que ${named(who)} já puxou.`,
    search: 'É o que rende mais no resto da rodada.',
    measures: {
      scores: (count) => `Marca ${points(count)}`,
      heavy: (count) => `Descarta ${points(count)}`,
      follows: (count) => `Guarda ${f.count(count, 'pedra que serve', 'pedras que servem')} nas pontas`,
      variety: (count) => `Guarda ${count} números diferentes na mão`,
      guards: (count) =>
        count === 0
          ? 'Nenhuma pedra marca na resposta'
          : `${f.count(count, 'pedra poderia', 'pedras poderiam')} marcar na resposta`,
      caps: (count) => (count === 0 ? 'Nenhuma resposta marca' : `Uma resposta marca no máximo ${count}`),
      narrows: (who, count) => `Das pedras que ${named(who)} pode ter, ${f.count(count, 'serve', 'servem')}`,
      narrowsOpenly: (who, count) => `Deixa ${named(who)} com ${tiles(count)} para jogar`,
    },
    against: (measure, than, other) => `${measure} (${than} ${other}).`,
  },
  why: {
    ask: 'Por quê?',
    from: (who) => `Visto do lugar de ${who}.`,
    noFit: 'Nenhuma pedra da mão servia.',
    nothing: 'Nada distingue esta jogada.',
    better: (move) => `O treinador jogaria ${move}.`,
  },
  tracker: {
    title: 'Contador',
    hide: 'Esconder o contador',
    out: (pip, count, all) =>
      count === all
        ? `${suit(pip)}: já saíram as ${all} pedras.`
        : `${suit(pip)}: ${count > 1 ? 'saíram' : 'saiu'} ${count} de ${all}.`,
    held: (count) => (count === 0 ? 'Você não tem nenhuma.' : `Você tem ${count}.`),
    lacking: (names) => `${f.and(names)} não ${f.plural(names.length, 'tem', 'têm')}.`,
    unseen: (count) => `Ainda por ver: ${tiles(count)}`,
  },
  deal: {
    fingerprint: 'Impressão digital da distribuição',
    fixed: 'O lugar de cada pedra já está definido. Você pode conferir depois da rodada.',
    check: 'Conferir a distribuição',
    pile: 'Monte, na ordem de compra',
    voided: 'Anulada e distribuída de novo',
    outOfPlay: 'No dorme',
    copy: 'Copiar o texto',
    how: 'Cole este texto em qualquer ferramenta de SHA-256, sem quebra de linha no fim. O resultado começa com a impressão digital.',
    swap: 'Trocar de lugar',
    swapAbout: 'Jogue esta distribuição de novo, como uma nova partida com ajuda.',
    swapWith: (name) => `Pegar as pedras de ${name}`,
    challenge: 'Desafiar alguém',
    challengeAbout: 'A pessoa recebe as mesmas pedras, desde a rodada 1. O link só leva a semente e as opções.',
    noChallenge: 'Estas pedras não vieram de uma semente, então nenhum desafio pode repeti-las.',
  },
  review: {
    title: 'Análise',
    ofRound: (round) => `Análise da rodada ${round}`,
    thisRound: 'Analisar esta rodada',
    wholeMatch: 'Analisar a partida',
    earlier: 'Analisar rodadas anteriores',
    nothingYet: 'Uma rodada pode ser analisada depois que termina.',
    noSuchRound: 'Esta partida não tem essa rodada.',
    toMatch: 'Voltar à mesa',
    working: 'O treinador está olhando…',
    rounds: 'Rodadas',
    previousRound: 'Rodada anterior',
    nextRound: 'Próxima rodada',
    previousMove: 'Jogada anterior',
    nextMove: 'Próxima jogada',
    previousChoice: 'Sua escolha anterior',
    nextChoice: 'Sua próxima escolha',
    showHands: 'Mostrar todas as mãos',
    slider: 'Jogada',
    position: (move, moves) => `Jogada ${move} de ${moves}`,
    dealt: 'As pedras estão distribuídas.',
    invite: 'Percorra a rodada ou pule para as suas escolhas.',
    hand: (name, held) => `${name}: ${held.length > 0 ? f.and(held) : 'sem pedras'}`,
    hiddenHand: (name, count) => `${name}: ${tiles(count)}`,
    reading: (name, figure) => `${name}: ${figure}`,
    graphAsText: 'O gráfico em tabela',
    columns: { number: 'N.º', move: 'Jogada' },
  },
  moments: {
    title: 'O que pesou',
    steps: 'Percorrer a rodada',
    found: 'Seu melhor achado',
    where: (round, move) => `Rodada ${round}, jogada ${move}`,
    played: (move) => `Você jogou ${move}.`,
    picture: (move) => `A mesa, com ${move}`,
    pictured: 'Na figura: a jogada melhor',
    show: 'Ir para a jogada',
    lesson: 'Lição',
    lessonOn: (idea) => `Lição: ${idea}`,
    none: 'Nenhuma escolha sua fez muita diferença.',
  },
  verdict: {
    grades: { best: 'A melhor', good: 'Boa', inaccuracy: 'Imprecisão', mistake: 'Erro' },
    tally: (grade, count) => `${grade}: ${count}`,
    forced: 'Você não tinha escolha.',
    close: (move) => `Difícil dizer: ${move} dá quase no mesmo.`,
    chance: (share) => `Tirou cerca de ${f.percent(share)} da sua chance de ganhar a partida.`,
    better: (move) => `Melhor: ${move}.`,
    lucky: 'As pedras escondidas salvaram você, por isso o gráfico quase não mostra.',
    showBetter: 'Ver a melhor',
    retry: 'Tentar de novo',
    choices: 'Suas escolhas',
    none: 'Você não teve o que escolher.',
    flawless: 'Não custaram nada. Muito bem!',
    fair: 'Cada uma é julgada só pelo que você podia saber na hora.',
  },
  units: {
    points: {
      change: (value) => f.signed(value, 1),
      level: (value) => f.signed(value, 1),
      expected: 'Resultado esperado',
      cost: (value) => `Custou cerca de ${tenths(value)}.`,
      total: (value) => `Em comparação com as jogadas do treinador, custaram ${tenths(value)} ao todo.`,
      graph: 'O gráfico mostra o resultado esperado com todas as mãos conhecidas. Acima da linha, você está na frente.',
      ledger: 'Pontos ganhos sobre os adversários (a média deles, se forem vários).',
    },
    chance: {
      change: (value) => `${f.signed(value, 1)}%`,
      level: percent,
      expected: 'Chance de ganhar a rodada',
      cost: (value) => `Tirou cerca de ${percent(value)} da sua chance de ganhar a rodada.`,
      total: (value) =>
        `Em comparação com as jogadas do treinador, tiraram ${percent(value)} da sua chance de ganhar uma rodada.`,
      graph:
        'O gráfico mostra sua chance de ganhar a rodada com todas as mãos conhecidas. Acima da linha, você está na frente.',
      ledger: 'Sua chance de ganhar uma rodada, de um começo igual até o resultado.',
    },
  },
  ledger: {
    title: 'Sorte e habilidade',
    parts: {
      even: 'Um começo igual',
      lead: 'Quem teve a saída',
      deal: 'Sorte na distribuição',
      draws: 'Sorte nas compras',
      choices: 'Seu jogo, fora os erros',
      mistakes: 'Seus erros',
      partner: 'O jogo da sua dupla',
      others: 'O jogo dos outros',
    },
    result: 'Resultado',
    about: 'Seu jogo é comparado ao de alguém que joga com regularidade.',
    hidden: '“Sorte na distribuição” inclui onde estavam as pedras escondidas quando você escolheu.',
  },
  fairPlay: {
    sees: {
      title: 'O que um robô vê',
      items: [
        'As pedras dele.',
        'A mesa, o placar e quantas pedras cada um tem.',
        'Quem jogou, comprou ou passou, e quando. Assim ele pode deduzir que você não tem 4, como você também pode.',
      ],
    },
    blind: {
      title: 'O que um robô nunca vê',
      items: [
        'Suas pedras ou as de outro robô, nem as da dupla dele. Com mãos abertas, todos veem todas.',
        'O monte, ou a pedra que outro compra.',
        'A semente com que as pedras são embaralhadas.',
      ],
    },
    levels: 'Um robô mais forte pensa mais. Ele não recebe pedras melhores: o nível não entra na distribuição.',
    check: {
      title: 'Confira por conta própria',
      items: [
        'Antes da primeira jogada, abra o treinador e anote a impressão digital. Ela lacra todas as mãos e a ordem do monte.',
        'Depois da rodada, abra o treinador de novo e escolha “Conferir a distribuição”.',
        'Cole o texto mostrado em qualquer ferramenta de SHA-256. Se uma só pedra tivesse mudado de lugar, o resultado não começaria com a sua impressão digital.',
      ],
    },
    swap: 'Ainda acha que a sorte foi toda do robô? Com “Trocar de lugar” você joga a mesma distribuição com as pedras dele.',
    coach: 'O treinador também não espia: dicas e avaliações usam só o que você podia saber naquele momento.',
  },
};
