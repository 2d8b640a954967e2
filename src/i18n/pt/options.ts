import { scoresInStars, type Rules } from '../../engine';
import type { OptionsMessages } from '../en/options';
import type { Brief, Recall } from '../types';
import { f, points } from './formats';

const DOUBLES = {
  branch: 'Toda carroça abre ramos em todos os lados.',
  spinner: 'Só a primeira carroça abre ramos, depois de cobertos os dois lados compridos.',
  line: 'O jogo é uma linha só, com duas pontas.',
};

const DRAW = {
  'until-playable': 'Nada serve? Compre até uma pedra servir.',
  one: 'Nada serve? Compre uma pedra e jogue-a ou passe.',
  none: 'Nada serve? Passe.',
};

function leadOf({ lead, top, love }: Rules): string {
  const double = `a ${top === 'highest' ? 'maior' : 'menor'} carroça`;
  return {
    'highest-double': `Em toda rodada sai ${double}.`,
    free: `Sai quem tem ${double}, com qualquer pedra.`,
    winner: `Sai quem bateu. No começo e depois de jogo fechado, sai ${double}.`,
    rotate: 'Sai um de cada vez, com qualquer pedra.',
    'round-winner': `Quem ganha a rodada sai na seguinte. No começo e depois de empate${love ? ' ou de placar zerado' : ''}, sai ${double}.`,
    next: `Sai ${double}. Nas outras rodadas, um de cada vez, com qualquer pedra.`,
  }[lead];
}

const PIPS_TAKEN = {
  others: 'os pontos que sobram com os adversários',
  all: 'todos os pontos que sobram nas mãos',
  difference: 'os pontos dos adversários, menos os do seu lado',
};

function blockOf({ block, teams, scoring }: Rules): string {
  const pips = block === 'lightest-hand' ? 'a mão mais leve ganha pela dupla' : 'ganha a dupla com menos pontos';
  const winner =
    block === 'fewest-tiles'
      ? 'ganha quem tem menos pedras, e depois menos pontos'
      : teams
        ? pips
        : 'ganha quem tem menos pontos';
  if (scoring === 'fives-and-threes') return 'Jogo fechado encerra a rodada e não vale nada.';
  return `No jogo fechado, ${winner}. ${scoring === 'own-pips' ? 'Quem empata não soma nada' : 'No empate, ninguém marca'}.`;
}

const brief: Brief = {
  scoring: ({ scoring, target, teams }) =>
    ({
      'own-pips': `Quem perde soma os pontos da mão. Acaba em ${f.number(target)}.`,
      'winner-takes': `Quem ganha marca os pontos que sobram. A rodada que leva alguém a ${f.number(target)} é a última.`,
      fives: `Marque quando as pontas somam 5, 10, 15… Até ${f.number(target)}.`,
      rounds: `Ganha ${teams ? 'a primeira dupla a' : 'quem primeiro'} chegar a ${f.number(target)}.`,
      'fives-and-threes': 'Some as pontas. Se a soma é múltipla de cinco ou de três, marque o quociente.',
    })[scoring],
  partner: (name) => `${name} é a sua dupla.`,
  extras: (names) => `E mais: ${f.and(names)}.`,
};

const recall: Recall = {
  scoring(rules) {
    const { scoring, target } = rules;
    const first = `Ganha quem chegar primeiro a ${f.number(target)}.`;
    return {
      'own-pips': `Perca a rodada, e os pontos que sobram ${rules.teams ? 'nas mãos da dupla' : 'na sua mão'} contam contra você. A partida acaba quando alguém chega a ${f.number(target)}.`,
      'winner-takes': `Ganhe a rodada e você marca ${PIPS_TAKEN[rules.collect]}. A rodada em que um lado chega a ${f.number(target)} vai até o fim, e então ganha o maior total.`,
      'fives-and-threes': `Some as pontas; a carroça conta as duas metades. Se a soma é múltipla de cinco ou de três, marque o quociente: 9 vale 3, e 15 vale 8. Bater vale mais 1. Pontos que passariam de ${f.number(target)} não valem.`,
      fives: `Faça as pontas somarem 5, 10, 15… e marque essa soma. A carroça conta as duas metades até ter os dois lados compridos cobertos, e depois nada. ${first}`,
      rounds: `Ganhe a rodada e você leva ${scoresInStars(rules) ? 'uma estrela' : 'um ponto'}. ${first}`,
    }[scoring];
  },
  collect: (rules) =>
    `Ganhe a rodada e você marca também ${PIPS_TAKEN[rules.collect]}, arredondados para o cinco mais próximo.`,
  entry: ({ entry, scoring }) =>
    scoring === 'fives'
      ? `Sua primeira marcação tem de ser ${f.number(entry)} ou mais.`
      : `Enquanto você está no zero, menos de ${f.number(entry)} pontos não se anotam.`,
  love: () => 'Six love: se o último lado ainda no zero ganha uma rodada, o placar é zerado.',
  loneBlank: ({ loneBlank }) => `O 0-0 sozinho na mão conta ${points(loneBlank)}.`,
  finishes: () => 'A batida de carroça vale 2, a de lá e lô 3 e a cruzada 4.',
  carry: () => 'Jogo fechado com empate acumula um ponto para quem ganhar a seguinte.',
  redeal: () => 'Com cinco carroças em uma mão, as pedras são distribuídas de novo.',
  reserve: ({ reserve }) => `Ninguém compra ${reserve > 1 ? 'as duas últimas pedras' : 'a última pedra'} do monte.`,
  top: () => 'O 1-1 é a menor carroça, e o 0-0 vem por último.',
  capicua: ({ capicua }) => `Capicúa, ${capicua}: bata com uma pedra que serve em duas pontas diferentes.`,
  chuchazo: ({ chuchazo }) => `Chuchazo, ${chuchazo}: bata com o 0-0.`,
  openingPass: ({ openingPass }) =>
    `Passe de saída, ${openingPass}: quem joga depois passa na sua saída. ${2 * openingPass} se não for carroça.`,
  passAround: ({ passAround }) => `Passe geral, ${passAround}: todos os outros passam na sua pedra.`,
  roundPrizes: () => 'As quatro primeiras rodadas têm prêmios de 100, 75, 50 e 25.',
  teams: (_, partner) => `${partner} é a sua dupla: a vitória e a derrota são dos dois.`,
  set: () => 'Duplo nove: 55 pedras, do 0-0 ao 9-9.',
  handSize: ({ handSize, openHands }) =>
    `${handSize} pedras para cada um${openHands ? ', à mostra' : ''}. Case o número de uma ponta e jogue todas primeiro.`,
  doubles: ({ doubles }) => DOUBLES[doubles],
  playAgain: () => 'Depois de uma carroça, jogue de novo se puder.',
  draw: ({ draw }) => DRAW[draw],
  block: blockOf,
  lead: leadOf,
  firstLead: () => 'Nesta primeira rodada sai a mão que já tinha saído, com qualquer pedra.',
};

export const options: OptionsMessages = {
  game: 'Que dominó você joga?',
  groups: {
    first: 'Para você',
    classic: 'Clássico',
    club: 'América Latina e Caribe',
    europe: 'Rússia e Reino Unido',
    world: 'Jogados em toda parte',
    beginners: 'Para crianças e iniciantes',
  },
  tableSettings: 'Jogadores e nível',
  long: 'Partida longa: pode levar dezenas de rodadas. Você pode parar e voltar quando quiser.',
  myTable: {
    name: 'Minha mesa',
    about: 'Salve as regras acima, e elas aparecem primeiro na lista.',
    keep: 'Salvar como Minha mesa',
    replace: 'Substituir Minha mesa',
    kept: 'Salva como Minha mesa.',
    undo: 'Salva. Desfazer',
    forget: 'Esquecer Minha mesa',
    unforget: 'Esquecida. Desfazer',
    spares: 'Dos seus backups',
    use: (rules) => `Usar como Minha mesa: ${rules}`,
    share: 'Compartilhar Minha mesa',
    shareAbout: 'Quem abrir este link joga com as suas regras e pode guardá-las.',
  },
  presets: {
    classic: { name: 'Clássico', about: 'Toda carroça abre ramos. Ganha quem tem menos pontos.' },
    'classic-2v2': { name: 'Clássico em duplas', about: 'O Clássico, com sua dupla do outro lado da mesa.' },
    'first-steps': { name: 'Primeiros passos', about: 'Um Clássico curto, com todas as mãos à mostra.' },
    draw: { name: 'Com compra', about: 'Uma linha com duas pontas. Ganha quem tem mais pontos.' },
    block: { name: 'Sem compra', about: 'Uma linha, sem monte. Ganha quem tem mais pontos.' },
    partners: { name: 'Duplas', about: 'Dois contra dois em uma linha. Ganha quem tem mais pontos.' },
    'all-fives': { name: 'Ponta de cinco', about: 'Marque quando as pontas somam 5, 10, 15…' },
    stars: { name: 'Estrelas', about: 'Uma estrela por rodada ganha, até três. Sem contas.' },
    dominican: { name: 'Dominicano', about: 'Duplas até 200. Capicúa e passes valem 25.' },
    'puerto-rican': { name: 'Porto-riquenho', about: 'Duplas até 500, com prêmios, capicúa e chuchazo.' },
    venezuelan: { name: 'Venezuelano', about: 'Duplas até 100. A saída roda a mesa.' },
    cuban: { name: 'Cubano', about: 'Duplas com o duplo nove: dez pedras para cada um.' },
    jamaican: { name: 'Jamaicano', about: 'Duplas. Ganhe seis rodadas seguidas: six love.' },
    'cut-throat': { name: 'Cada um por si', about: 'Quatro jogadores, sem duplas. Até seis rodadas ganhas.' },
    brazilian: { name: 'Brasileiro', about: 'Duplas até 6. Uma bela batida vale até 4.' },
    kozel: { name: 'Kozel', about: 'Duplas russas. Quem chega a 101 é o bode.' },
    'fives-and-threes': { name: 'Cincos e três', about: 'O jogo dos pubs: chegue a 61 exatos.' },
  },
  houseRules: 'Regras da casa',
  houseRulesAbout: 'Cada mesa tem as suas. Só aparecem as que valem para este jogo.',
  topics: { deal: 'Distribuição e saída', play: 'Jogo', score: 'Pontuação', bonus: 'Bônus' },
  openHands: 'mãos abertas',
  playerCount: (players) => f.count(players, 'jogador', 'jogadores'),
  mixedLevels: 'Misto',
  off: 'Não',
  otherTarget: 'Outra',
  otherTargetLabel: 'Sua própria meta',
  targetRange: (min, max) => `Um número inteiro de ${min} a ${f.number(max)}`,
  yourName: 'Seu nome',
  badLink: (cause) => `Esse link não descreve uma partida. ${cause}. Escolha uma aqui.`,
  badParameter: (key, given, choices) => `"${key}" deve ser ${f.or(choices)}, não ${given}`,
  lowWins: 'Ganha quem tem menos pontos',
  highWins: 'Ganha quem tem mais pontos',
  exactWins: (target) => `Ganha quem faz ${f.number(target)} exatos`,
  allOfThem: 'Todas as regras desta partida',
  brief,
  marksWin: 'Pontos por rodada ganha',
  starsWin: 'Uma estrela por rodada',
  recall,
};
