import type { DailyMessages } from '../en/daily';
import { f } from './formats';

export const daily: DailyMessages = {
  calendar: 'Calendario',
  earlier: 'Mes anterior',
  later: 'Mes siguiente',
  deal: 'La mano del día',
  dealAbout: 'Una ronda, igual para todos. Cuenta tu primer intento.',
  puzzle: 'El reto del día',
  puzzleAbout: 'Encuentra la mejor jugada.',
  puzzleSolved: 'Reto resuelto',
  puzzleOf: (day) => `Reto del ${day}`,
  oneRound: 'Una ronda de Clásico',
  practice: 'Solo para practicar',
  compare: 'Comparar',
  result: (edge) =>
    edge === 0 ? 'Empate' : `${edge > 0 ? 'Ganaste' : 'Perdiste'} por ${f.count(Math.abs(edge), 'punto', 'puntos')}`,
  sameTiles: (opponent) => `Las mismas fichas, contra ${opponent}:`,
  thisTry: 'Esta vez',
  firstTry: 'Primera vez',
  again: 'Otra vez',
  share: 'Compartir el resultado',
  shared: (game, date, edge, rivals) => `${game} ${date}: yo ${edge} (${rivals}).`,
  notYet: 'Ese día aún no ha llegado en este dispositivo.',
  noSuchDate: 'Esta dirección no indica ninguna fecha. Una fecha se escribe así: 2026-12-25.',
};
