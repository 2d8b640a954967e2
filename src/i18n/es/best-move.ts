import type { BestMoveMessages } from '../en/best-move';
import { f } from './formats';

export const bestMove: BestMoveMessages = {
  title: 'La mejor jugada',
  about: 'Cada posición tiene un objetivo que solo las mejores jugadas aseguran. Juégala hasta el final.',
  puzzle: (number) => `Reto ${f.number(number)}`,
  daily: 'El reto de hoy',
  intro: (number) => `Calentamiento ${f.number(number)}`,
  grades: {
    intro: 'Calentamiento',
    easy: 'Fácil',
    medium: 'Medio',
    hard: 'Difícil',
    club: 'Juegos de club',
    team: 'En pareja',
  },
  themes: {
    out: 'Acabar primero',
    block: 'La tranca',
    starve: 'Hacer pasar',
    partner: 'Ayudar a tu pareja',
    fives: 'Contar cincos',
    shed: 'Perder menos',
    capicua: 'Capicúa',
    chuchazo: 'Chuchazo',
    passAround: 'Pase corrido',
    lightestHand: 'La mano más baja',
  },
  tables: {
    'all-fives-2v2': 'Los cincos por parejas',
    small: 'Quien gana anota',
    'small-fives': 'Cincos, sin robar',
    'small-partners': 'Parejas, sin robar',
  },

  list: {
    solved: 'Resueltos',
    progress: (solved, all) => `${f.number(solved)} de ${f.number(all)}`,
    streak: 'Racha',
    bestStreak: 'Mejor racha',
    next: 'Siguiente reto sin resolver',
    allSolved: 'Los resolviste todos. ¡Bien jugado!',
    unsolvedPuzzle: (title, theme) => `${title}: ${theme}`,
    solvedPuzzle: (title, theme) => `${title}: ${theme}, resuelto`,
  },

  missing: { title: 'Ese reto no existe', text: (count) => `Los retos van del 1 al ${f.number(count)}.` },
  all: 'Todos los retos',
  next: 'Otro reto',
};
