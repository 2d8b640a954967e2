import type { OptionsMessages } from '../en/options';
import { f } from './formats';

export const options: OptionsMessages = {
  game: 'Juego',
  presets: {
    classic: { name: 'Clásico', about: 'Cada doble abre ramas. Gana quien suma menos.' },
    'classic-2v2': { name: 'Clásico 2 contra 2', about: 'El clásico, con tu pareja enfrente.' },
    'first-steps': { name: 'Primeros pasos', about: 'Un clásico corto con todas las fichas a la vista.' },
    draw: { name: 'Con pozo', about: 'Una sola línea con dos puntas. Gana quien suma más.' },
    block: { name: 'Sin pozo', about: 'Una sola línea y sin robar. Gana quien suma más.' },
    partners: { name: 'Por parejas', about: 'El juego de club: dos contra dos en una línea.' },
    'all-fives': { name: 'Los cincos', about: 'Anota cuando las puntas suman 5, 10, 15…' },
  },
  houseRules: 'Reglas de la casa',
  houseRulesAbout: 'Tu propia mezcla de las reglas de abajo.',
  players: 'Jugadores',
  playerCount: (players) => f.count(players, 'jugador', 'jugadores'),
  teams: 'Dos contra dos',
  teamsNeedFour: 'Hacen falta cuatro jugadores',
  level: 'Nivel de los bots',
  levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', expert: 'Experto' },
  mixedLevels: 'Varios niveles',
  levelEach: 'Un nivel para cada bot',
  partner: (name) => `${name} (tu pareja)`,
  target: 'Jugar a',
  otherTarget: 'Otro',
  otherTargetLabel: 'Puntos',
  targetRange: (min, max) => `Un número entero de ${min} a ${f.number(max)}`,
  openHands: 'Fichas a la vista',
  openHandsAbout: 'Todos ven todas las manos, los bots también',
  yourName: 'Tu nombre',
  handSize: 'Fichas por jugador',
  playAgain: 'Repetir turno tras un doble',
  doubles: {
    label: 'Dobles',
    values: { branch: 'Todos con ramas', spinner: 'El primero con ramas', line: 'Sin ramas' },
  },
  draw: {
    label: 'Robar del pozo',
    values: { 'until-playable': 'Hasta poder jugar', one: 'Una ficha', none: 'No se roba' },
  },
  lead: {
    label: 'Quién sale',
    values: {
      'highest-double': 'El doble más alto',
      free: 'Quien lo tiene, con cualquier ficha',
      winner: 'Quien dominó',
      rotate: 'Por turnos',
    },
  },
  scoring: {
    label: 'Puntuación',
    values: {
      'own-pips': 'Tus puntos van en tu contra',
      'winner-takes': 'El ganador se lleva los puntos',
      fives: 'Cincos',
    },
  },
  noPile: 'Se reparten todas las fichas, así que no hay pozo.',
  fivesNeedEnds: 'No se cuentan cincos si todos los dobles abren ramas.',
  badLink: (cause) => `Ese enlace no describe una partida. ${cause}. Elige una aquí.`,
  badParameter: (key, given, choices) => `"${key}" debe ser ${f.or(choices)}, no ${given}`,

  recall: {
    lowWins: 'Gana quien suma menos',
    highWins: 'Gana quien suma más',
    scoring: {
      'own-pips': (target) =>
        `Si pierdes la ronda, los puntos de tu mano van en tu contra. La partida acaba cuando alguien llega a ${f.number(target)}.`,
      'winner-takes': (target) =>
        `Si ganas la ronda, anotas los puntos que les quedan a tus rivales. Gana el primero en llegar a ${f.number(target)}.`,
      fives: (target) =>
        `Si las puntas suman 5, 10, 15… anotas esa suma. Quien gana la ronda anota también los puntos de sus rivales. Gana el primero en llegar a ${f.number(target)}.`,
    },
    deal: ({ handSize, openHands }) =>
      `${handSize} fichas cada uno${openHands ? ', a la vista' : ''}. Únelas a una punta del mismo número y acaba antes que nadie.`,
    teams: (partner) => `${partner} es tu pareja: ganan y pierden juntos.`,
    doubles: {
      branch: 'Cada doble abre ramas por todos sus lados.',
      spinner: 'Solo el primer doble abre ramas, una vez cubiertos sus dos lados largos.',
      line: 'La cadena es una línea con dos puntas.',
    },
    draw: {
      'until-playable': '¿No puedes jugar? Roba del pozo hasta poder jugar.',
      one: '¿No puedes jugar? Roba una ficha, y juégala o pasa.',
      none: '¿No puedes jugar? Pasa.',
    },
    lead: {
      'highest-double': 'En cada ronda sale el doble más alto.',
      free: 'Sale quien tiene el doble más alto, con cualquier ficha.',
      winner: 'Sale el doble más alto. En las rondas siguientes, quien acabó sus fichas.',
      rotate: 'Se sale por turnos, con cualquier ficha.',
    },
    playAgain: 'Tras un doble, vuelve a jugar si puedes.',
  },
};
