import type { Level, Move, SeatView } from '../../engine';
import { heuristicMove } from '../heuristic';
import { habitMove, playsByHabit, type HabitLevel } from './habits';

/** The levels that need no search, and so no worker. */
export type QuickLevel = HabitLevel | 'easy' | 'medium';

export const isQuick = (level: Level): level is QuickLevel =>
  playsByHabit(level) || level === 'easy' || level === 'medium';

export const quickMove = (view: SeatView, level: QuickLevel, seed: number): Move =>
  playsByHabit(level) ? habitMove(view, level, seed) : heuristicMove(view, level, seed);
