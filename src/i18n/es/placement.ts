import type { Pip } from '../../engine';
import type { PlacementMessages } from '../en/placement';
import { f } from './formats';

const DIRECTIONS = { left: 'A la izquierda del', right: 'A la derecha del', above: 'Arriba del', below: 'Abajo del' };

const part = (which: Pip | 'middle'): string => (which === 'middle' ? 'centro' : String(which));

export const placement: PlacementMessages = {
  title: 'Colocar fichas',
  course: {
    about: 'Aprende cómo se ponen las fichas en una mesa de verdad.',
    solved: (solved, all) => `${f.count(solved, 'resuelto', 'resueltos')} de ${f.number(all)}`,
    streak: (streak, best) => `Racha de ${f.number(streak)}, récord ${f.number(best)}`,
    start: 'Empezar',
    continue: 'Continuar',
    puzzle: (number) => `Reto ${f.number(number)}`,
    solvedPuzzle: (number) => `Reto ${f.number(number)}, resuelto`,
    endlessSolved: (solved, level) => `Nivel ${level}, ${f.count(solved, 'resuelto', 'resueltos')}`,
    playEndless: 'Jugar un reto sin fin',
  },
  chapters: {
    start: { name: 'Primer vistazo', about: 'Dos retos que muestran lo que viene.' },
    matching: { name: 'Mismo número', about: 'Las mitades que se tocan son iguales.' },
    corners: { name: 'Líneas y esquinas', about: 'Sigue recto o dobla la esquina.' },
    doubles: { name: 'Dobles', about: 'Atravesados y centrados.' },
    branches: { name: 'Ramas', about: 'Un doble está abierto por todos los lados.' },
    open: { name: 'Deja espacio', about: 'Una sola vecina, y espacio en cada punta.' },
    mixed: { name: 'Todo mezclado', about: 'Las cinco reglas a la vez.' },
    endless: { name: 'Sin fin', about: 'Siempre uno nuevo, y cada vez más difícil.' },
  },
  puzzleTitle: (number, chapter) => `${f.number(number)}. ${chapter}`,
  share: 'Enlace a este reto',
  skip: 'Siguiente reto',
  missing: {
    title: 'Ese reto no existe',
    text: (given) => `No hay ningún reto «${given}». Los retos tienen número: 1, 2, 3, etc.`,
    next: 'Jugar el siguiente reto',
    all: 'Ver todos los retos',
  },

  ask: {
    how: '¿Cómo la pondrías?',
    which: '¿Qué ficha está mal puesta?',
    yourTile: (tile) => `Tu ficha es el ${tile}.`,
    choose: 'Marca cada posición correcta, si la hay.',
    place: 'Arrastra la ficha. Tócala para girarla.',
    spot: 'Hay un error. Tócalo.',
    keys: 'Las flechas mueven la ficha, Espacio la gira, E la lleva a la siguiente punta, Intro comprueba.',
    moveFirst: 'Primero lleva la ficha hasta la cadena.',
    markFirst: 'Primero marca un número, o «Ninguna».',
  },
  actions: {
    none: 'Ninguna',
    check: 'Probar',
    turn: 'Girar',
    hint: 'Pista',
    show: 'Solución',
    again: 'Otra vez',
    next: 'Siguiente',
  },
  outcome: {
    right: '¡Muy bien!',
    inARow: (streak) => `¡Muy bien! Racha de ${f.number(streak)}`,
    courseDone: '¡Terminaste el curso!',
    wrong: 'Casi',
    shown: 'Se pone así',
    mistake: 'Aquí está el error',
    rightOnes: (numbers) =>
      f.plural(
        numbers.length,
        `La posición ${f.and(numbers)} es correcta.`,
        `Las posiciones ${f.and(numbers)} son correctas.`,
      ),
    markAll: 'Márcalas todas.',
    noneRight: 'Ninguna es correcta.',
    goesHere: 'Ninguna es correcta. Mira la última mesa.',
    liesWell: (tile) => `El ${tile} está bien puesto. Mira otra vez.`,
    isRight: (number) => `La posición ${number} es correcta.`,
    isWrong: (number) => `La posición ${number} es incorrecta.`,
  },
  hints: {
    1: 'Mira los números: las mitades que se tocan deben ser iguales.',
    2: 'Una ficha sigue recto o dobla la esquina, borde con borde.',
    branch: 'De un doble, la ficha sale del centro de un lado o de un extremo.',
    3: 'Un doble va atravesado, con su centro en la mitad libre.',
    4: 'Una ficha solo puede tocar a la ficha a la que se une.',
    5: 'Cada punta necesita espacio para una ficha más.',
  },

  reasons: {
    joins: {
      'in-line': (pip) => `${pip} con ${pip}, en línea recta.`,
      corner: (pip) => `${pip} con ${pip}, en una esquina limpia.`,
      crosswise: () => 'El doble va atravesado y centrado.',
      'from-side': () => 'Sale del centro del doble.',
      'from-end': () => 'Sale del extremo del doble.',
      mismatch: (mine, theirs) => `El ${mine} y el ${theirs} no son iguales.`,
      taken: () => 'Esa mitad está ocupada. Busca una punta.',
      across: () => 'Solo un doble se pone en forma de T.',
      shifted: () => 'Las mitades van borde con borde.',
      alongside: () => 'Lado a lado no es línea ni esquina.',
      'off-middle': () => 'No da en el centro del doble.',
      'not-away': () => 'Debe alejarse del doble.',
      'double-in-line': () => 'Un doble nunca va en línea.',
      'double-off-centre': () => 'El doble va atravesado, pero descentrado.',
      'double-corner': () => 'Un doble nunca hace esquina.',
      'double-alongside': () => 'Un doble nunca va lado a lado.',
    },
    first: 'La primera ficha va en cualquier lugar.',
    apart: 'Debe tocar una punta.',
    overlaps: (other) => `Está encima del ${other}.`,
    touches: (other) => `También toca el ${other}. ¡Una sola vecina!`,
    shuts: (pip) => `Cierra la cadena: el ${pip} queda sin espacio.`,
  },

  spoken: {
    table: 'La mesa. Una ficha mide cuatro columnas o filas de largo, y dos de ancho.',
    positions: 'Posiciones',
    position: (number, description) => `Posición ${number}. ${description}`,
    tile: (tile, description) => `El ${tile}. ${description}`,
    movable: (tile) => `Mover el ${tile}`,
    flat: (left, right) => `Va de izquierda a derecha: ${left}, luego ${right}.`,
    upright: (top, bottom) => `Va de arriba abajo: ${top}, luego ${bottom}.`,
    edge: (direction, other, mine, theirs, partly) =>
      `${DIRECTIONS[direction]} ${other}, con su ${part(mine)} ${partly ? 'en parte ' : ''}contra el ${part(theirs)} de esa ficha.`,
    onTop: (other) => `Encima del ${other}.`,
    at: (column, row) => `Columna ${column}, fila ${row}.`,
  },
};
