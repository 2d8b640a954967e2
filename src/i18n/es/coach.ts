import type { CoachMessages } from '../en/coach';
import { capitalised } from '../intl';
import type { Who } from '../types';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'punto', 'puntos');
const tiles = (count: number): string => f.count(count, 'ficha', 'fichas');
const tenths = (value: number): string => `${f.number(value, 1)} puntos`;
const percent = (value: number): string => `${f.number(value, 1)} %`;

const does = (who: Who, you: string, other: string): string => (who.you ? `tú ${you}` : `${who.name} ${other}`);
const lacks = (who: Who): string => does(who, 'no llevas', 'no lleva');
const leaves = (who: Who): string => (who.you ? 'Te deja' : `Le deja a ${who.name}`);

const SUITS = ['blancos', 'unos', 'doses', 'treses', 'cuatros', 'cincos', 'seises', 'sietes', 'ochos', 'nueves'];
const suit = (pip: number): string => SUITS[pip] ?? String(pip);

export const coach: CoachMessages = {
  title: 'Entrenador',
  failed: 'El entrenador dejó de pensar.',
  askAgain: 'Volver a pedir',

  move: {
    lead: (tile) => `el ${tile}`,
    join: (tile, target) => `el ${tile} junto al ${target}`,
    other: (move) => `con ${move}`,
  },

  hint: {
    play: (tile) => `Juega el ${tile}.`,
    close: (tile) => `El ${tile} vale casi igual.`,
    closeEnd: 'Otra punta vale casi igual.',
    failed: 'El entrenador dejó de pensar. Vuelve a pedir.',
    warning: 'Una pista marca esta partida «con ayuda».',
    accept: 'Ver la pista',
    takeBack: 'Deshacer',
    marks: 'Una pista o una jugada deshecha marca la partida «con ayuda». El contador no.',
    marked: 'Esta partida está marcada «con ayuda».',
  },

  reasons: {
    only: 'No hay otra jugada.',
    out: 'Es la última ficha.',
    target: (count) => `Anota ${count} y gana la partida.`,
    certain: 'Gana la ronda, hagan lo que hagan.',
    block: (count) => `Tranca el juego con ${points(count)} en la mano.`,
    blockDraws: (who) => `Antes ${does(who, 'robas', 'roba')} en vano.`,
    blockWon: 'Así gana la cuenta.',
    blockChance: (times) => `Así gana la cuenta cerca de ${times} de cada 10 veces.`,
    blockLost: 'La cuenta parece perdida.',
    again: 'Un doble conserva el turno.',
    double: 'Un doble es difícil de colocar después.',
    lateDouble: (pip, count) =>
      count === 0
        ? `No queda otro ${pip}: este doble solo cabe en esa punta.`
        : `Pueden ahorcar este doble: solo ${f.plural(count, `queda otro ${pip}`, `quedan otros ${count} ${suit(pip)}`)}.`,
    freesDouble: (tile) => `Deja una punta para el ${tile} de la mano.`,
    shutsOut: (who, open) => `Solo deja ${f.and(open)} en las puntas, y ${lacks(who)}.`,
    paidPass: (bonus, count) => `${bonus}: el pase es seguro, y paga ${points(count)}.`,
    starves: (who, pip) => `Deja un ${pip}, y ${lacks(who)}.`,
    squares: (pip) => `Cuadra las puntas: solo puede seguir un ${pip}.`,
    protects: (who, pip) => `Respeta la salida: deja el ${pip} con que ${does(who, 'saliste', 'salió')}.`,
    feeds: (who, pip) => `Deja un ${pip}, que ${does(who, 'ya abriste', 'ya abrió')}.`,
    keepsLast: (pip, count) =>
      `Guarda ${count === 1 ? `el último ${pip}` : `los ${count} últimos ${suit(pip)}`}: nadie más puede jugar por esa punta.`,
    suit: (pip, count) => `Deja un ${pip}, con ${tiles(count)} más de ese número en la mano.`,
    readies: (tile) => `Deja una punta para la última ficha, el ${tile}.`,
    setsUp: (bonus, tile) => `${bonus} a la vista: guarda el ${tile} para terminar.`,
    wouldBlock: (other, count) => `${capitalised(other)}, se trancaría, con ${points(count)} en la mano.`,
    wouldStrand: (other, tile) => `${capitalised(other)}, el ${tile} quedaría ahorcado.`,
    wouldStarve: (other, who, pip) => `Ayuda a la pareja: ${lacks(who)} el ${pip}, que quedaría abierto ${other}.`,
    wouldFeed: (other, who, pip) =>
      `${capitalised(other)}, quedaría un ${pip}, número que ${does(who, 'ya abriste', 'ya abrió')}.`,
    search: 'Es lo que mejor resulta en el resto de la ronda.',
    measures: {
      scores: (count) => `Anota ${points(count)}`,
      heavy: (count) => `Descarga ${points(count)}`,
      follows: (count) => `Guarda ${f.count(count, 'ficha que va', 'fichas que van')} en las puntas`,
      variety: (count) => `Guarda ${count} números distintos`,
      guards: (count) =>
        count === 0
          ? 'Ninguna ficha puede anotar después'
          : `${f.count(count, 'ficha podría', 'fichas podrían')} anotar después`,
      caps: (count) => (count === 0 ? 'Ninguna respuesta anota' : `La respuesta anota ${count} como mucho`),
      narrows: (who, count) =>
        `De las fichas que ${who.you ? 'puedes' : `${who.name} puede`} tener, ${f.plural(count, 'sirve', 'sirven')} ${count}`,
      narrowsOpenly: (who, count) => `${leaves(who)} ${tiles(count)} que jugar`,
    },
    against: (measure, than, other) => `${measure}, frente a ${than} ${other}.`,
    ideas: {
      heavy: (than) => `Descarga más puntos que el ${than}.`,
      followsOnce: 'Deja una ficha lista para el próximo turno.',
      follows: (than) => `Deja más fichas listas para jugar que ${than}.`,
      variety: (than) => `Deja una mano más variada que el ${than}.`,
      guards: (than) => `Deja menos formas de anotar que ${than}.`,
      caps: (than) => `La respuesta puede anotar menos que tras ${than}.`,
      narrows: (who, than) => `${leaves(who)} menos respuestas que ${than}.`,
    },
  },

  why: {
    ask: '¿Por qué?',
    from: (who) => `Visto desde el asiento de ${who}.`,
    noFit: 'No llevaba ninguna ficha que fuera.',
    nothing: 'Nada distingue esta jugada.',
    better: (move) => `El entrenador jugaría ${move}.`,
  },

  tracker: {
    title: 'Contador',
    hide: 'Ocultar el contador',
    out: (pip, count, all) =>
      count === all
        ? `Ya salieron los ${all} ${suit(pip)}.`
        : `${count === 0 ? 'No salió ninguno' : `${f.plural(count, 'Salió', 'Salieron')} ${count}`} de los ${all} ${suit(pip)}.`,
    held: (count) => `Tú llevas ${count}.`,
    lacking: (names) => `${f.and(names)} no ${f.plural(names.length, 'lleva', 'llevan')}.`,
    unseen: (count) => `Aún sin ver: ${tiles(count)}`,
  },

  deal: {
    fingerprint: 'Huella del reparto',
    fixed: 'El lugar de cada ficha ya está fijado. Podrás comprobarlo tras la ronda.',
    check: 'Comprobar el reparto',
    pile: 'El pozo, en orden',
    voided: 'Reparto nulo, repetido',
    outOfPlay: 'Fuera de juego',
    copy: 'Copiar el texto',
    how: 'Pon este texto en cualquier herramienta SHA-256, sin salto de línea al final. El resultado empieza por la huella.',
    swap: 'Cambiar de asiento',
    swapAbout: 'Vuelve a jugar este reparto, en una partida nueva marcada «con ayuda».',
    swapWith: (name) => `Tomar las fichas de ${name}`,
    challenge: 'Desafiar a un amigo',
    challengeAbout:
      'Tu amigo recibe los mismos repartos, desde la ronda 1. El enlace solo lleva la semilla del sorteo y las opciones.',
    noChallenge: 'Estos repartos no vienen de una semilla, así que ningún desafío puede repetirlos.',
  },

  review: {
    title: 'Análisis',
    ofRound: (round) => `Análisis de la ronda ${round}`,
    thisRound: 'Analizar esta ronda',
    wholeMatch: 'Analizar la partida',
    earlier: 'Analizar rondas anteriores',
    nothingYet: 'Una ronda se analiza cuando ha terminado.',
    noSuchRound: 'Esta partida no tiene esa ronda.',
    toMatch: 'Volver a la mesa',
    working: 'El entrenador está mirando…',
    rounds: 'Rondas',
    previousRound: 'Ronda anterior',
    nextRound: 'Ronda siguiente',
    previousMove: 'Jugada anterior',
    nextMove: 'Jugada siguiente',
    previousChoice: 'Tu decisión anterior',
    nextChoice: 'Tu decisión siguiente',
    showHands: 'Ver todas las manos',
    slider: 'Jugada',
    position: (move, moves) => `Jugada ${move} de ${moves}`,
    dealt: 'Las fichas están repartidas.',
    invite: 'Recorre la ronda, o salta a tus decisiones.',
    hand: (name, held) => `${name}: ${held.length > 0 ? f.and(held) : 'sin fichas'}`,
    hiddenHand: (name, count) => `${name}: ${tiles(count)}`,
    reading: (name, figure) => `${name}: ${figure}`,
    graphAsText: 'El gráfico como tabla',
    columns: { number: 'N.º', move: 'Jugada' },
  },

  moments: {
    title: 'Lo que importó',
    steps: 'Recorrer la ronda',
    found: 'Tu mejor jugada',
    where: (round, move) => `Ronda ${round}, jugada ${move}`,
    played: (move) => `Jugaste ${move}.`,
    picture: (move) => `La mesa, con ${move}`,
    pictured: 'En la imagen: la mejor jugada',
    show: 'Ir a la jugada',
    lesson: 'Lección',
    lessonOn: (idea) => `Lección: ${idea}`,
    none: 'Ninguna decisión tuya fue un error. Con suerte, otra podría haber salido mejor.',
  },

  verdict: {
    grades: { best: 'La mejor', good: 'Buena', inaccuracy: 'Imprecisión', mistake: 'Error' },
    tally: (grade, count) => `${grade}: ${count}`,
    forced: 'No tenías otra opción.',
    close: (move) => `Demasiado parejo para decidir: ${move} vale casi igual.`,
    chance: (share) => `Restó cerca de un ${f.percent(share)} a tu probabilidad de ganar la partida.`,
    better: (move) => `Mejor: ${move}.`,
    lucky: 'Las fichas ocultas te salvaron, y el gráfico apenas lo muestra.',
    showBetter: 'Ver la mejor',
    retry: 'Otra vez',
    choices: 'Tus decisiones',
    none: 'No tuviste nada que decidir.',
    flawless: 'No te costaron nada. ¡Bien jugado!',
    fair: 'Cada una se juzga solo por lo que podías saber entonces.',
  },

  units: {
    points: {
      change: (value) => f.signed(value, 1),
      level: (value) => f.signed(value, 1),
      expected: 'Resultado esperado',
      cost: (value) => `Costó unos ${tenths(value)}.`,
      total: (value) => `Frente a las jugadas del entrenador, costaron ${tenths(value)} en total.`,
      graph: 'El gráfico muestra el resultado esperado conociendo todas las manos. Sobre la línea, vas ganando.',
      ledger: 'Puntos de ventaja sobre tus rivales (su promedio, si son varios).',
    },
    chance: {
      change: (value) => `${f.signed(value, 1)} %`,
      level: percent,
      expected: 'Probabilidad de ganar la ronda',
      cost: (value) => `Restó cerca de un ${percent(value)} a tu probabilidad de ganar la ronda.`,
      total: (value) =>
        `Frente a las jugadas del entrenador, restaron un ${percent(value)} a tu probabilidad de ganar una ronda.`,
      graph:
        'El gráfico muestra tu probabilidad de ganar la ronda conociendo todas las manos. Sobre la línea, vas ganando.',
      ledger: 'Tu probabilidad de ganar una ronda, desde un comienzo parejo hasta el resultado.',
    },
  },

  ledger: {
    title: 'Suerte y habilidad',
    parts: {
      even: 'Un comienzo parejo',
      lead: 'Quién salía',
      deal: 'Suerte en el reparto',
      draws: 'Suerte en el pozo',
      choices: 'Tu juego, errores aparte',
      mistakes: 'Tus errores',
      partner: 'Juego de tu pareja',
      others: 'Juego de los demás',
    },
    result: 'Resultado',
    about: 'Tu juego se compara con el de un jugador de referencia.',
    hidden: 'La «suerte en el reparto» cuenta también dónde estaban las fichas ocultas cuando decidiste.',
    luck: {
      good: 'La suerte estuvo de tu lado.',
      even: 'La suerte no favoreció mucho a nadie.',
      bad: 'La suerte estuvo en tu contra.',
    },
    play: {
      good: 'En conjunto, elegiste mejor que un jugador constante.',
      even: 'Elegiste más o menos igual de bien que un jugador constante.',
      bad: 'Un jugador constante habría elegido mejor.',
    },
  },

  fairPlay: {
    sees: {
      title: 'Lo que ve un bot',
      items: [
        'Sus propias fichas.',
        'La mesa, los puntos y cuántas fichas tiene cada jugador.',
        'Quién jugó, robó o pasó, y cuándo. Así puede deducir que no tienes ningún 4, igual que tú.',
      ],
    },
    blind: {
      title: 'Lo que un bot nunca ve',
      items: [
        'Tus fichas o las de otro bot, ni siquiera las de su pareja. Con las fichas a la vista, todos las ven.',
        'El pozo, o una ficha que roba otro.',
        'La semilla con la que se revuelven las fichas.',
      ],
    },
    levels: 'Un bot más fuerte piensa más. No recibe mejores fichas: el nivel no influye en el reparto.',
    check: {
      title: 'Compruébalo tú',
      items: [
        'Antes de la primera jugada, abre esta página desde el entrenador y anota la huella. Sella todas las manos y el orden del pozo.',
        'Tras la ronda, vuelve aquí del mismo modo y elige «Comprobar el reparto».',
        'Pon el texto que aparece en cualquier herramienta SHA-256. Si una sola ficha se hubiera movido, el resultado no empezaría por tu huella.',
      ],
    },
    swap: '¿Aún crees que el bot tuvo toda la suerte? Con «Cambiar de asiento» juegas el mismo reparto con sus fichas.',
    coach: 'El entrenador tampoco espía: sus pistas y sus juicios usan solo lo que podías saber en ese momento.',
  },
};
