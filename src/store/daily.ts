import { formatMove, HUMAN, sideEdge, type Round } from '../engine';
import { DAILY, type Days } from '../storage/daily';
import { app } from './app';
import type { Store } from './create/store';
import { dateOf, hasSolved, resultOf } from './days';

export type { Days } from '../storage/daily';

const { use, change } = app.preferences.stateOf(DAILY);

export const useDays: Store<Days> = use;

export const movesOf = (day: number): string[] => use.getState().deals[dateOf(day)]?.moves.split(' ') ?? [];

/** Only the first try counts, so one that is over is never replaced. */
export function keepTry(day: number, round: Round): void {
  const days = use.getState();
  if (resultOf(days, day) !== undefined) return;
  const kept = {
    begunAt: Date.now(),
    ...days.deals[dateOf(day)],
    moves: round.history.map(({ move }) => formatMove(move)).join(' '),
    ...(round.result && { edge: sideEdge(round, HUMAN) }),
  };
  change({ deals: { ...days.deals, [dateOf(day)]: kept } });
}

export function keepSolved(day: number): void {
  const days = use.getState();
  if (!hasSolved(days, day)) change({ puzzles: [...days.puzzles, dateOf(day)].sort() });
}
