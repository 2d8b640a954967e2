import type { BestMoveMessages } from '../en/best-move';
import { uncapitalised } from '../intl';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'punto', 'puntos');

export const bestMove: BestMoveMessages = {
  title: 'La mejor jugada',
  about: 'Posiciones de partidas reales. Cada una tiene una mejor jugada, y lo que ves basta para hallarla.',
  puzzle: (number) => `Reto ${f.number(number)}`,
  daily: 'El reto de hoy',
  grades: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
  goal: (theme) => `Tu objetivo: ${uncapitalised(theme)}`,
  themes: {
    out: 'Acabar primero',
    block: 'Trancar y ganar',
    starve: 'Hacer pasar',
    partner: 'Ayudar a tu pareja',
    fives: 'Anotar cincos',
  },
  choosePlace: 'Elige su lugar',
  fivesInTeams: 'Los cincos por parejas',

  list: {
    solved: 'Resueltos',
    progress: (solved, all) => `${f.number(solved)} de ${f.number(all)}`,
    streak: 'Racha',
    bestStreak: 'Mejor racha',
    next: 'Siguiente reto sin resolver',
    allSolved: 'Los resolviste todos. ¡Bien jugado!',
    unsolvedPuzzle: (number, theme) => `Reto ${f.number(number)}: ${theme}`,
    solvedPuzzle: (number, theme) => `Reto ${f.number(number)}: ${theme}, resuelto`,
  },

  missing: { title: 'Ese reto no existe', text: (count) => `Los retos van del 1 al ${f.number(count)}.` },
  all: 'Todos los retos',

  clues: {
    title: 'Lo que sabes',
    unseen: 'Sin ver',
    unseenTiles: (tiles) => `Fichas que no has visto: ${f.and(tiles)}.`,
    no: 'Sin',
    lacks: (name, pips) => `${name} no tiene ${f.or(pips)}.`,
    holds: (name, count) => `${name} tiene ${f.count(count, 'ficha', 'fichas')}:`,
    holdsSome: (name, count) => `${name} tiene ${f.number(count)} de estas:`,
    notDealt: (tiles, lead) => `A nadie le tocó el ${f.or(tiles)}, o no habría salido el ${lead}.`,
  },

  wrong: {
    title: 'Hay una jugada mejor',
    cost: (tile, loss) => `El ${tile} ahí regala al menos ${points(loss)} en promedio.`,
    retry: 'Otra vez',
    reveal: 'Ver la respuesta',
  },

  right: {
    title: '¡Esa es!',
    shown: 'La respuesta',
    reasons: {
      out: (tile) => `Tras el ${tile} puedes acabar primero, jueguen lo que jueguen.`,
      block: (tile) => `Tras el ${tile} puedes trancar, y tu lado tiene menos puntos.`,
      starve: (tile, open, name) => `El ${tile} deja solo ${f.and(open)} en las puntas, y ${name} tiene que pasar.`,
      partner: (tile, name) => `Tras el ${tile} puedes lograr que ${name} acabe primero.`,
      fives: (tile, count) => `Con el ${tile} las puntas suman ${count}, y eso anotas.`,
    },
    provenOnce: (lead) =>
      `Aunque el rival juegue perfecto, supera a cualquier otra jugada por al menos ${points(lead)}.`,
    proven: (deals, lead) =>
      `Aunque el rival juegue perfecto: nunca peor en los ${f.number(deals)} repartos posibles, y en promedio al menos ${points(lead)} mejor.`,
    next: 'Otro reto',
  },

  line: {
    label: 'Cómo sigue la ronda',
    back: 'Jugada anterior',
    forward: 'Jugada siguiente',
    step: (step, steps) => `${f.number(step)} / ${f.number(steps)}`,
  },
};
