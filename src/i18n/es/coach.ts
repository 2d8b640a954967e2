import type { CoachMessages } from '../en/coach';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'punto', 'puntos');
const tiles = (count: number): string => f.count(count, 'ficha', 'fichas');
const tenths = (value: number): string => `${f.number(value, 1)} puntos`;

export const coach: CoachMessages = {
  title: 'Entrenador',
  failed: 'El entrenador dejó de pensar.',
  askAgain: 'Volver a pedir',

  move: { lead: (tile) => `el ${tile}`, join: (tile, target) => `el ${tile} junto al ${target}` },

  hint: {
    ask: 'Pista',
    thinking: 'Pensando…',
    play: (tile) => `Juega el ${tile}.`,
    close: (tile) => `El ${tile} vale casi igual.`,
    closeEnd: 'Otra punta vale casi igual.',
    takeBack: 'Deshacer',
    marks: 'Cualquiera de las dos marca la partida «con ayuda».',
    marked: 'Esta partida está marcada «con ayuda».',
    notNow: 'Hay pistas cuando tienes una ficha que poner.',
  },

  reasons: {
    only: 'Es tu única jugada.',
    out: 'Es tu última ficha.',
    target: (count) => `Anota ${count} y gana la partida.`,
    certain: 'Gana la ronda, tengan lo que tengan.',
    scores: (count) => `Anota ${points(count)}.`,
    again: 'Con un doble vuelves a jugar.',
    shutsOut: (name, open) => `Solo deja ${f.and(open)} en las puntas, y ${name} no lleva.`,
    paidPass: (bonus, count) => `${bonus}: el pase es seguro, y paga ${points(count)}.`,
    starves: (name, pip) => `Deja un ${pip}, y ${name} no lleva.`,
    relieves: (pip) => `Tapa un ${pip}, que le falta a tu pareja.`,
    feeds: (pip) => `Deja un ${pip}, como hizo tu pareja.`,
    reserves: (pip) => `Deja un ${pip}, y los que quedan son tuyos.`,
    suit: (pip, count) => `Deja un ${pip}, y te ${f.plural(count, 'queda', 'quedan')} ${count} más con ese número.`,
    guards: (count) =>
      count === 0
        ? 'Ninguna ficha puede anotar después.'
        : `Solo ${f.count(count, 'ficha podría', 'fichas podrían')} anotar después.`,
    narrows: (name, count) => `Solo le deja a ${name} ${f.count(count, 'ficha posible', 'fichas posibles')}.`,
    follows: (count) => `Guardas ${f.count(count, 'ficha que va', 'fichas que van')} en las puntas.`,
    double: 'Un doble es difícil de colocar después.',
    heavy: (pips) => `Te descargas de ${points(pips)}.`,
    variety: (count) => `Guardas ${count} números distintos en la mano.`,
    search: 'Es lo que mejor resulta en el resto de la ronda.',
  },

  tracker: {
    unseen: (count) => `Aún sin ver: ${tiles(count)}`,
    lacks: 'Números que les faltan',
    lacking: (pips) => `no tiene ${f.or(pips)}`,
    nothing: 'No se sabe',
  },

  deal: {
    fingerprint: 'Huella del reparto',
    fixed: 'El lugar de cada ficha ya está fijado. Podrás comprobarlo tras la ronda.',
    check: 'Comprobar el reparto',
    pile: 'El pozo, en orden',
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
    expected: (value) => `Resultado esperado: ${f.signed(value, 1)}`,
    graphAsText: 'El gráfico como tabla',
    graphAbout: 'El gráfico muestra el resultado esperado conociendo todas las manos. Sobre la línea, vas ganando.',
    columns: { number: 'N.º', move: 'Jugada', expected: 'Resultado esperado' },
  },

  verdict: {
    grades: { best: 'La mejor', good: 'Buena', inaccuracy: 'Imprecisión', mistake: 'Error' },
    tally: (grade, count) => `${grade}: ${count}`,
    forced: 'No tenías otra opción.',
    close: (move) => `Demasiado parejo para decidir: ${move} vale casi igual.`,
    cost: (value) => `Costó unos ${tenths(value)}.`,
    chance: (share) => `Tu probabilidad de ganar la partida bajó un ${f.percent(share)}.`,
    better: (move) => `Mejor: ${move}.`,
    lucky: 'Las fichas ocultas te salvaron, y el gráfico apenas lo muestra.',
    showBetter: 'Ver la mejor',
    retry: 'Otra vez',
    choices: 'Tus decisiones',
    none: 'No tuviste nada que decidir.',
    total: (value) => `Frente a las jugadas del entrenador, costaron ${tenths(value)} en total.`,
    flawless: 'No te costaron ningún punto. ¡Bien jugado!',
    fair: 'Cada una se juzga solo por lo que podías saber entonces.',
  },

  ledger: {
    title: 'Suerte y habilidad',
    parts: {
      lead: 'Quién salía',
      deal: 'Suerte en el reparto',
      draws: 'Suerte en el pozo',
      choices: 'Tu juego',
      partner: 'Juego de tu pareja',
      others: 'Juego de los demás',
    },
    result: 'Resultado',
    about:
      'Puntos de ventaja sobre tus rivales (su promedio, si son varios). «Tu juego» se compara con el de un jugador de referencia, no con el del entrenador. La «suerte en el reparto» cuenta también dónde estaban las fichas ocultas cuando decidiste.',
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
        'Antes de la primera jugada, abre el entrenador y anota la huella. Sella todas las manos y el orden del pozo.',
        'Tras la ronda, vuelve a abrir el entrenador y elige «Comprobar el reparto».',
        'Pon el texto que aparece en cualquier herramienta SHA-256. Si una sola ficha se hubiera movido, el resultado no empezaría por tu huella.',
      ],
    },
    swap: '¿Aún crees que el bot tuvo toda la suerte? Con «Cambiar de asiento» juegas el mismo reparto con sus fichas.',
    coach: 'El entrenador tampoco espía: sus pistas y sus juicios usan solo lo que podías saber en ese momento.',
  },
};
