import { scoresInStars, type Level, type Move, type SeatView } from '../../engine';
import { heuristicMove } from '../heuristic';
import { gentleMove } from './gentle';
import { habitMove, playsByHabit, type HabitLevel } from './habits';

/** The levels that need no search, and so no worker. */
export type QuickLevel = HabitLevel | 'easy' | 'medium';

export const isQuick = (level: Level): level is QuickLevel =>
  playsByHabit(level) || level === 'easy' || level === 'medium';

export function quickMove(view: SeatView, level: QuickLevel, seed: number): Move {
  if (view.rules.openHands && scoresInStars(view.rules)) return gentleMove(view, level, seed);
  return playsByHabit(level) ? habitMove(view, level, seed) : heuristicMove(view, level, seed);
}
