import { scoresInStars, type Rules } from '../../engine';
import type { OptionsMessages } from '../en/options';
import type { Brief, Recall } from '../types';
import { f } from './formats';

const DOUBLES = {
  branch: 'Cada doble abre ramas por todos sus lados.',
  spinner: 'Solo el primer doble abre ramas, una vez cubiertos sus dos lados largos.',
  line: 'La cadena es una línea con dos puntas.',
};

const DRAW = {
  'until-playable': '¿No puedes jugar? Roba del pozo hasta poder jugar.',
  one: '¿No puedes jugar? Roba una ficha, y juégala o pasa.',
  none: '¿No puedes jugar? Pasa.',
};

function leadOf({ lead, top, love }: Rules): string {
  const double = top === 'highest' ? 'el doble más alto' : 'el doble más bajo';
  return {
    'highest-double': `En cada ronda sale ${double}.`,
    free: `Sale quien tiene ${double}, con cualquier ficha.`,
    winner: `Sale quien dominó. Al principio y tras una tranca, ${double}.`,
    rotate: 'Se sale por turnos, con cualquier ficha.',
    'round-winner': `Sale quien ganó la ronda anterior. Al principio y tras un empate${love ? ' o un borrado' : ''}, ${double}.`,
    next: `Sale ${double}. Después la salida va rotando, con cualquier ficha.`,
  }[lead];
}

const PIPS_TAKEN = {
  others: 'los puntos que les quedan a tus rivales',
  all: 'todos los puntos que quedan en las manos',
  difference: 'los puntos de tus rivales, menos los de tu lado',
};

function blockOf({ block, teams, scoring }: Rules): string {
  const pips = block === 'lightest-hand' ? 'la pareja del jugador con menos puntos' : 'la pareja con menos puntos';
  const winner =
    block === 'fewest-tiles'
      ? 'quien tiene menos fichas, y luego menos puntos'
      : teams
        ? pips
        : 'quien tiene menos puntos';
  if (scoring === 'fives-and-threes') return 'La tranca acaba la ronda, y no vale nada.';
  return `En la tranca, gana ${winner}. ${scoring === 'own-pips' ? 'Quienes empatan no suman' : 'Si hay empate, nadie anota'}.`;
}

const brief: Brief = {
  scoring: ({ scoring, target, teams }) =>
    ({
      'own-pips': `Quien pierde suma los puntos de su mano. Se acaba en ${f.number(target)}.`,
      'winner-takes': `Quien gana anota los puntos que quedan. La última ronda es la que lleva a alguien a ${f.number(target)}.`,
      fives: `Anota si las puntas suman 5, 10, 15… A ${f.number(target)}.`,
      rounds: `Gana ${teams ? 'la pareja que' : 'quien'} llega antes a ${f.number(target)}.`,
      'fives-and-threes': 'Suma las puntas. Si la suma se divide entre cinco o tres, anota el cociente.',
    })[scoring],
  partner: (name) => `${name} es tu pareja.`,
  extras: (names) => `Además: ${f.and(names)}.`,
};

const recall: Recall = {
  scoring(rules) {
    const { scoring, target } = rules;
    const first = `Gana el primero en llegar a ${f.number(target)}.`;
    return {
      'own-pips': `Si pierdes la ronda, los puntos de tu ${rules.teams ? 'pareja y los tuyos' : 'mano'} van en tu contra. La partida acaba cuando alguien llega a ${f.number(target)}.`,
      'winner-takes': `Si ganas la ronda, anotas ${PIPS_TAKEN[rules.collect]}. La ronda en que alguien llega a ${f.number(target)} se juega entera, y luego gana el total más alto.`,
      'fives-and-threes': `Suma las puntas; un doble cuenta sus dos mitades. Si la suma se divide entre cinco o tres, anota el cociente: 9 vale 3, y 15 vale 8. Dominar vale 1 más. Lo que pase de ${f.number(target)} no vale.`,
      fives: `Si las puntas suman 5, 10, 15… anotas esa suma. Un doble cuenta sus dos mitades, hasta que se cubren sus dos lados largos, y luego nada. ${first}`,
      rounds: `Si ganas la ronda, te anotas una ${scoresInStars(rules) ? 'estrella' : 'raya'}. ${first}`,
    }[scoring];
  },
  collect: (rules) =>
    `Si ganas la ronda, anotas también ${PIPS_TAKEN[rules.collect]}, redondeados al múltiplo de cinco más cercano.`,
  entry: ({ entry, scoring }) =>
    scoring === 'fives'
      ? `Para entrar hay que anotar ${f.number(entry)} o más de una vez.`
      : `Mientras estés en cero, menos de ${f.number(entry)} puntos no se anotan.`,
  love: () => 'Six love: si gana el último que seguía en cero, se borran todas las rayas.',
  loneBlank: ({ loneBlank }) => `Si solo te queda el 0-0, cuenta ${f.number(loneBlank)} puntos.`,
  finishes: () => 'Dominar vale 2 con un doble, 3 por dos puntas distintas, y 4 con un doble por las dos.',
  carry: () => 'Una tranca empatada aparta un punto para quien gane después.',
  redeal: () => 'Con cinco dobles en una mano, se reparte de nuevo.',
  reserve: ({ reserve }) =>
    `Nunca se ${reserve > 1 ? 'roban las dos últimas fichas' : 'roba la última ficha'} del pozo.`,
  top: () => 'El 1-1 es el doble más bajo, y el 0-0 va al final.',
  capicua: ({ capicua }) => `Capicúa, ${capicua}: dominar con una ficha que va por las dos puntas, si son distintas.`,
  chuchazo: ({ chuchazo }) => `Chuchazo, ${chuchazo}: dominar con la chucha, el 0-0.`,
  openingPass: ({ openingPass: points }) =>
    `Pase de salida, ${points}: sales y el siguiente pasa. Si no sales con un doble, ${2 * points}.`,
  passAround: ({ passAround }) => `Pase corrido, ${passAround}: juegas y todos los demás pasan.`,
  roundPrizes: () => 'Las cuatro primeras rondas tienen premios de 100, 75, 50 y 25.',
  teams: (_, partner) => `${partner} es tu pareja: ganan y pierden juntos.`,
  set: () => 'Doble nueve: 55 fichas, del 0-0 al 9-9.',
  handSize: ({ handSize, openHands }) =>
    `${handSize} fichas cada uno${openHands ? ', a la vista' : ''}. Únelas a una punta del mismo número y acaba antes que nadie.`,
  doubles: ({ doubles }) => DOUBLES[doubles],
  playAgain: () => 'Tras un doble, vuelve a jugar si puedes.',
  draw: ({ draw }) => DRAW[draw],
  block: blockOf,
  lead: leadOf,
  firstLead: () => 'En esta primera ronda sale la misma mano que salió antes, con cualquier ficha.',
};

export const options: OptionsMessages = {
  game: '¿Qué dominó juegas?',
  groups: {
    first: 'Para ti',
    classic: 'El clásico',
    club: 'Latinoamérica y el Caribe',
    europe: 'Rusia y Gran Bretaña',
    world: 'Se juega en todas partes',
    beginners: 'Para niños y principiantes',
  },
  tableSettings: 'Jugadores y nivel',
  long: 'Partida larga: puede durar decenas de rondas. Puedes dejarla y seguir cuando quieras.',
  myTable: {
    name: 'Mi mesa',
    about: 'Guarda las reglas de arriba y saldrán primero en la lista.',
    keep: 'Guardar como Mi mesa',
    replace: 'Reemplazar Mi mesa',
    kept: 'Guardada como Mi mesa.',
    undo: 'Guardada. Deshacer',
    forget: 'Olvidar Mi mesa',
    unforget: 'Olvidada. Deshacer',
    spares: 'De tus copias',
    use: (rules) => `Usar como Mi mesa: ${rules}`,
    share: 'Compartir Mi mesa',
    shareAbout: 'Quien abra este enlace juega con tus reglas, y puede guardarlas.',
  },
  presets: {
    classic: { name: 'Clásico', about: 'Cada doble abre ramas. Gana quien suma menos.' },
    'classic-2v2': { name: 'Clásico 2 contra 2', about: 'El clásico, con tu pareja enfrente.' },
    'first-steps': { name: 'Primeros pasos', about: 'Un clásico corto con todas las fichas a la vista.' },
    draw: { name: 'Con pozo', about: 'Una sola línea con dos puntas. Gana quien suma más.' },
    block: { name: 'Sin pozo', about: 'Una sola línea y sin robar. Gana quien suma más.' },
    partners: { name: 'Por parejas', about: 'Dos contra dos en una línea. Gana quien suma más.' },
    'all-fives': { name: 'Los cincos', about: 'Anota cuando las puntas suman 5, 10, 15…' },
    stars: { name: 'Estrellas', about: 'Una estrella por ronda ganada, hasta tres. Sin sumas.' },
    dominican: { name: 'Dominicano', about: 'En parejas, a 200. La capicúa y los pases pagan 25.' },
    'puerto-rican': { name: 'Puertorriqueño', about: 'En parejas, a 500, con premios, capicúa y chuchazo.' },
    venezuelan: { name: 'Venezolano', about: 'En parejas, a 100. La salida va rotando.' },
    cuban: { name: 'Cubano', about: 'En parejas, con el doble nueve: diez fichas cada uno.' },
    jamaican: { name: 'Jamaiquino', about: 'En parejas. Seis rondas seguidas: six love.' },
    'cut-throat': { name: 'Cut-throat', about: 'Cuatro jugadores, sin parejas. Gana quien llega a seis rondas.' },
    brazilian: { name: 'Brasileño', about: 'Parejas a 6. Dominar puede valer hasta 4.' },
    kozel: { name: 'Kozel', about: 'Parejas a la rusa. Quien llega a 101 es el chivo.' },
    'fives-and-threes': { name: 'Cincos y treses', about: 'El juego de los pubs: llega a 61 justos.' },
  },
  houseRules: 'Reglas de la casa',
  houseRulesAbout: 'Cada mesa tiene las suyas. Solo se muestran las que van con este juego.',
  topics: { deal: 'El reparto y la salida', play: 'El juego', score: 'La anotación', bonus: 'Los premios' },
  openHands: 'a la vista',
  playerCount: (players) => f.count(players, 'jugador', 'jugadores'),
  mixedLevels: 'Varios niveles',
  off: 'No',
  otherTarget: 'Otro',
  otherTargetLabel: 'Tu propia meta',
  targetRange: (min, max) => `Un número entero de ${min} a ${f.number(max)}`,
  yourName: 'Tu nombre',
  badLink: (cause) => `Ese enlace no describe una partida. ${cause}. Elige una aquí.`,
  badParameter: (key, given, choices) => `"${key}" debe ser ${f.or(choices)}, no ${given}`,

  lowWins: 'Gana quien suma menos',
  highWins: 'Gana quien suma más',
  exactWins: (target) => `Se gana con ${f.number(target)} justos`,
  allOfThem: 'Todas las reglas de esta partida',
  brief,
  marksWin: 'Una raya por ronda',
  starsWin: 'Una estrella por ronda',
  recall,
};
