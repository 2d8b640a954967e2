import type { GameMessages } from '../en/game';
import { capitalised } from '../intl';
import type { Who } from '../types';
import { f } from './formats';

/** A regular verb by its third person: "Robas", "Gato roba", "Ganamos", "Ellos ganan". */
function does({ name, you, isTeam }: Who, verb: string): string {
  if (you) return `${capitalised(verb)}${isTeam ? 'mos' : 's'}`;
  return `${name} ${verb}${isTeam ? 'n' : ''}`;
}

/** "6", "6 ni 1", "6, 3 ni 1". */
const noneOf = (pips: readonly number[]): string => f.and(pips).replace(' y ', ' ni ');

/** The player comes last, as manners ask: "Gato y tú". */
const listed = (all: readonly Who[]): string =>
  f.and([...all.filter(({ you }) => !you).map(({ name }) => name), ...(all.some(({ you }) => you) ? ['tú'] : [])]);

const tiles = (count: number): string => f.count(count, 'ficha', 'fichas');
const points = (count: number): string => f.count(count, 'punto', 'puntos');

const awards: GameMessages['awards'] = {
  ownPips: { name: 'Puntos en mano' },
  pipsTaken: { name: 'Puntos ganados' },
  count: { name: 'Cincos' },
  belowEntry: { name: 'No alcanza para entrar' },
  round: { name: 'Ronda ganada' },
  sixLove: { name: 'Six love', call: '¡Six love!' },
  wipe: { name: 'Rayas borradas' },
  plainOut: { name: 'Batida simples', call: '¡Simples!' },
  outOnDouble: { name: 'Batida de carroça', call: '¡Carroça!' },
  outOnBothEnds: { name: 'Lá e lô', call: '¡Lá e lô!' },
  outCrosswise: { name: 'Cruzada', call: '¡Cruzada!' },
  carried: { name: 'Puntos apartados' },
  fivesAndThrees: { name: 'Cincos y treses' },
  chip: { name: 'Última ficha' },
  pastTarget: { name: 'Se pasa de la meta' },
  capicua: { name: 'Capicúa', call: '¡Capicúa!' },
  chuchazo: { name: 'Chuchazo', call: '¡Chuchazo!' },
  openingPass: { name: 'Pase de salida', call: '¡Pase de salida!' },
  passAround: { name: 'Pase corrido', call: '¡Pase corrido!' },
  roundPrize: { name: 'Premio' },
};

export const game: GameMessages = {
  round: (round) => `Ronda ${round}`,
  lowWins: (target) => `No llegues a ${f.number(target)}`,
  highWins: (target) => `A ${points(target)}`,
  exactly: (target) => `${f.number(target)} justos`,
  marksTo: (target) => `A ${f.count(target, 'victoria', 'victorias')}`,
  rulesInForce: 'Reglas de esta partida',
  deal: 'Repartir',
  allRules: 'Todas las reglas',
  menu: 'Menú',
  coach: 'Entrenador',
  hint: 'Pista',
  thinking: 'Pensando…',
  review: 'Análisis',
  toReview: 'Volver al análisis',
  soundOn: 'Con sonido.',
  soundOff: 'Sin sonido.',
  assisted: 'Con ayuda',
  us: 'Nosotros',
  them: 'Ellos',
  someone: 'Jugador',
  teamOf: (name) => `Equipo ${name}`,
  namesake: (name) => `${name} (tú)`,
  awards,

  table: {
    label: 'Mesa',
    describe: (count) => (count === 0 ? 'La mesa está vacía.' : `${tiles(count)} en la mesa.`),
    wholeTable: 'Ver toda la mesa',
    pile: (count) => `${tiles(count)} en el pozo`,
    playedOut: (target) => `Se llegó a ${f.number(target)}: la ronda se juega entera`,
    aside: (count) => `Apartados: ${f.number(count)}`,
    needs: (count) => `Necesitas ${f.count(count, 'justo', 'justos')}`,
    wouldPass: (count) => `con ${f.number(count)} te pasas de la meta`,
    reserve: (count) => `${tiles(count)} que no se ${f.plural(count, 'roba', 'roban')}`,
    voidDeal: (who) => `${who.you ? 'Tenías' : `${who.name} tenía`} demasiados dobles, así que se repartió de nuevo.`,
    outOfPlay: (count) => `${tiles(count)} fuera de juego`,
    open: 'Puntas',
    openNumbers: (pips) => `Puntas: ${f.and(pips)}.`,
    count: (ends, total) => `Suma ${ends.length > 1 ? `${ends.join('+')} = ` : ''}${total}`,
    openEnd: (pip, tile) => `${pip} en el ${tile}`,
    place: (tile, target, side) => `Poner el ${tile} junto al ${target}, ${side}`,
    lead: (tile) => `Salir con el ${tile}`,
    sides: { up: 'arriba', right: 'a la derecha', down: 'abajo', left: 'a la izquierda' },
    suggested: 'lugar sugerido',
  },

  seats: {
    label: 'Jugadores',
    describe: (name, score, count) => `${name}: ${score}, ${tiles(count)}`,
    partner: 'tu pareja',
    onTurn: 'en turno',
    knock: 'Paso',
    partnerTag: 'Tu pareja',
    passed: (pips) => `pasó con ${f.and(pips)} en las puntas`,
  },

  hand: {
    label: 'Tus fichas',
    fits: (tile) => `${tile}, se puede jugar`,
    sort: 'Ordenar tus fichas',
    order: (held) => `Nuevo orden: ${held.join('; ')}.`,
    read: (held) => `Tienes ${tiles(held.length)}: ${held.join('; ')}.`,
  },

  prompt: {
    yourTurn: 'Te toca',
    waitingFor: (name) => `Le toca a ${name}…`,
    leadAny: 'Sales tú: juega cualquier ficha',
    leadDouble: (tile) => `Sales con el doble más alto: ${tile}`,
    leadHeaviest: (tile) => `No hay dobles: sales con tu ficha más alta, el ${tile}`,
    leadLowDouble: (tile) => `Sales con el doble más bajo: ${tile}`,
    leadLightest: (tile) => `No hay dobles: sales con tu ficha más baja, el ${tile}`,
    choosePlace: 'Toca un lugar de la mesa',
    misfit: (tile, open) => `El ${tile} no tiene ${noneOf(open)}`,
    draw: (open) => `No tienes ${noneOf(open)}: roba`,
    pass: (open) => `No tienes ${noneOf(open)}: pasa`,
    mustPlay: 'Puedes poner una ficha, así que debes jugar',
    playAgain: 'Un doble: juega otra vez',
  },

  log: {
    title: 'Jugadas de esta ronda',
    empty: 'Aún no hay jugadas.',
    leads: (who, tile) => `${does(who, 'sale')} con el ${tile}.`,
    joins: (who, tile, target) => `${does(who, 'pone')} el ${tile} junto al ${target}.`,
    draws: (who) => `${does(who, 'roba')} una ficha.`,
    drawsTile: (tile) => `Robas el ${tile}.`,
    passes: (who) => `${does(who, 'pasa')}.`,
    awarded: (award, points, side) => `${award} ${side.name}: ${f.signed(points)}.`,
    scored: (award, points, side) => `${side.name}: ${f.signed(points)} (${award.toLowerCase()}).`,
    takenBack: 'Tu última ficha volvió a tu mano.',
    dealt: (round, starter) => `Ronda ${round}. ${does(starter, 'empieza')}.`,
  },

  summary: {
    label: 'Cuenta de la ronda',
    wins: (who) => `${does(who, 'gana')} la ronda`,
    tie: (sides) => `Empate entre ${listed(sides)}`,
    allTie: 'Ronda empatada',
    out: (who) => `${does(who, 'pone')} la última ficha.`,
    blocked: (lightest, pips) =>
      `Tranca. Gana quien tiene menos: ${listed(lightest)}, con ${pips}${lightest.length > 1 ? ' cada uno' : ''}.`,
    blockedTeam: (lighter, heavier) => `Tranca. Gana la pareja con menos: ${lighter} contra ${heavier}.`,
    blockedLevel: (pips) => `Tranca, con empate a ${points(pips)}.`,
    blockedByTiles: (sides, count, pips) =>
      `Tranca. Gana quien tiene menos fichas, y luego menos puntos: ${f.and(sides.map(({ name }) => name))}, con ${tiles(count)} y ${points(pips)}.`,
    putAside: (count) => `Se aparta un punto: quien gane la siguiente se lleva ${f.number(count)} más.`,
    notWritten: (entry) => `Menos de ${f.number(entry)} estando en cero: no se anota`,
    lowLeadsNext: 'Ahora sale el doble más bajo.',
    wiped: 'Se borran las rayas: todos vuelven a cero.',
    nobodyScores: 'Nadie anota.',
    scoresNothing: 'Eso no da puntos.',
    leadsNext: (who) => (who.you ? 'Ahora sales tú.' : `Ahora sale ${who.name}.`),
    topLeadsNext: 'Ahora sale el doble más alto.',
    target: (who) => `${does(who, 'llega')} a la meta.`,
    noTiles: 'Sin fichas',
    pips: points,
    adds: (added, total) => `${f.signed(added)}, total ${total}`,
    points,
    marks: (count) => f.count(count, 'raya', 'rayas'),
    stars: (count) => f.count(count, 'estrella', 'estrellas'),
    rounded: (sum) => `redondeado a ${sum}`,
    next: 'Seguir',
    toStandings: 'Resultado',
  },

  standings: {
    wins: (who) => `¡${does(who, 'gana')} la partida!`,
    shared: (sides) => `¡Victoria compartida entre ${sides[0]?.isTeam ? 'las dos parejas' : listed(sides)}!`,
    label: 'Clasificación',
    goat: (who) =>
      who.isTeam
        ? who.you
          ? 'Somos el chivo.'
          : 'Ellos son el chivo.'
        : who.you
          ? 'Eres el chivo.'
          : `${who.name} es el chivo.`,
    rematch: 'Revancha',
  },

  sheet: {
    title: 'Hoja de anotación',
    empty: 'Aún no hay nada anotado. Cada ronda tendrá su línea.',
    only: (award) => `${award}, ronda por ronda`,
    round: 'Ronda',
    total: 'Total',
    tie: 'Empate',
    inPlay: 'En juego',
    keepOpen: 'Dejarla abierta junto a la mesa',
    putAway: 'Guardar la hoja de anotación',
  },

  keys: {
    title: 'Teclas',
    names: { arrows: '← →', shiftArrows: 'Mayús + ← →', enter: 'Intro', escape: 'Esc' },
    arrows: 'Ir de ficha en ficha, o de lugar en lugar',
    shiftArrows: 'Mover una ficha dentro de tu mano',
    enter: 'Tomar una ficha, o ponerla en un lugar',
    escape: 'Soltar la ficha tomada',
    commands: {
      draw: 'Robar o pasar',
      hand: 'Leer tus fichas',
      ends: 'Leer las puntas',
      scores: 'Leer los puntos',
      last: 'Leer las últimas jugadas',
      sort: 'Ordenar tus fichas',
      hint: 'Pista',
      coach: 'Entrenador: el contador, deshacer una jugada',
      rules: 'Reglas de esta partida',
      sound: 'Poner o quitar el sonido',
      closer: 'Acercar',
      further: 'Alejar',
      whole: 'Ver toda la mesa',
      help: 'Estas teclas',
    },
  },

  trouble: {
    title: 'No se puede abrir esta partida',
    missing: 'No está guardada en este navegador. Puede que se haya eliminado.',
  },
  notCounted: (why) => `${why}: no cuenta`,
  figures: 'Las cifras',
};
