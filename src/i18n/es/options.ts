import { hasPile, scoresInStars, type Rules } from '../../engine';
import type { OptionsMessages } from '../en/options';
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

const LEAD = {
  'highest-double': 'En cada ronda sale el doble más alto.',
  free: 'Sale quien tiene el doble más alto, con cualquier ficha.',
  winner: 'Sale el doble más alto. En las rondas siguientes, quien dominó.',
  rotate: 'Se sale por turnos, con cualquier ficha.',
  'round-winner': 'Sale el doble más alto. En las rondas siguientes, quien ganó la anterior.',
  next: 'Sale el doble más alto. Después la salida va rotando, con cualquier ficha.',
};

const pipsTaken = ({ collect }: Rules): string =>
  collect === 'all' ? 'todos los puntos que quedan en las manos' : 'los puntos que les quedan a tus rivales';

const recall: OptionsMessages['recall'] = {
  scoring(rules) {
    const { scoring, target } = rules;
    const first = `Gana el primero en llegar a ${f.number(target)}.`;
    return {
      'own-pips': `Si pierdes la ronda, los puntos de tu mano van en tu contra. La partida acaba cuando alguien llega a ${f.number(target)}.`,
      'winner-takes': `Si ganas la ronda, anotas ${pipsTaken(rules)}. ${first}`,
      fives: `Si las puntas suman 5, 10, 15… anotas esa suma. Un doble cuenta sus dos mitades, hasta que se cubren sus dos lados largos, y luego nada. ${first}`,
      rounds: `Si ganas la ronda, te anotas una ${scoresInStars(rules) ? 'estrella' : 'raya'}. ${first}`,
    }[scoring];
  },
  target: () => false,
  collect: (rules) =>
    rules.scoring === 'fives' &&
    `Si ganas la ronda, anotas también ${pipsTaken(rules)}, redondeados al múltiplo de cinco más cercano.`,
  entry: ({ entry }) => entry > 0 && `Para entrar hay que anotar ${entry} o más de una vez.`,
  love: ({ love }) => love && 'Six love: si gana el último que seguía en cero, se borran todas las rayas.',
  capicua: ({ capicua }) =>
    capicua > 0 && `Capicúa, ${capicua}: dominar con una ficha que va por las dos puntas, si son distintas.`,
  chuchazo: ({ chuchazo }) => chuchazo > 0 && `Chuchazo, ${chuchazo}: dominar con la chucha, el 0-0.`,
  openingPass: ({ openingPass: points }) =>
    points > 0 && `Pase de salida, ${points}: sales y el siguiente pasa. Si no sales con un doble, ${2 * points}.`,
  passAround: ({ passAround }) => passAround > 0 && `Pase corrido, ${passAround}: juegas y todos los demás pasan.`,
  roundPrizes: ({ roundPrizes }) => roundPrizes && 'Las cuatro primeras rondas tienen premios de 100, 75, 50 y 25.',
  players: () => false,
  teams: ({ teams }, partner) => teams && `${partner} es tu pareja: ganan y pierden juntos.`,
  set: ({ set }) => set === 9 && 'Doble nueve: 55 fichas, del 0-0 al 9-9.',
  handSize: ({ handSize, openHands }) =>
    `${handSize} fichas cada uno${openHands ? ', a la vista' : ''}. Únelas a una punta del mismo número y acaba antes que nadie.`,
  openHands: () => false,
  doubles: ({ doubles }) => DOUBLES[doubles],
  playAgain: ({ playAgain }) => playAgain && 'Tras un doble, vuelve a jugar si puedes.',
  draw: (rules) => DRAW[hasPile(rules) ? rules.draw : 'none'],
  block: ({ block, teams }) =>
    teams && block === 'lightest-hand' && 'En la tranca, gana la pareja del jugador con menos puntos.',
  lead: ({ lead }) => LEAD[lead],
  firstLead: ({ firstLead }) =>
    firstLead > 0 && 'En esta primera ronda sale la misma mano que salió antes, con cualquier ficha.',
};

export const options: OptionsMessages = {
  game: '¿Qué dominó juegas?',
  groups: {
    first: 'Para ti',
    classic: 'El clásico',
    club: 'Latinoamérica y el Caribe',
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
  },
  houseRules: 'Reglas de la casa',
  houseRulesAbout: 'Cada mesa tiene las suyas. Solo se muestran las que van con este juego.',
  openHands: 'a la vista',
  playerCount: (players) => f.count(players, 'jugador', 'jugadores'),
  levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', expert: 'Experto', master: 'Maestro' },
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
  marksWin: 'Una raya por ronda',
  starsWin: 'Una estrella por ronda',
  recall,
};
