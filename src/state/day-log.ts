import { formatMove, HUMAN, sideEdge, type Round } from '../engine';
import { dateOf, hasSolved, resultOf } from '../progress/days';
import { DAILY, type Days } from '../storage/daily';
import type { Preferences } from './preferences';
import type { Store } from './store';

/** What the player has done on each day. */
export interface DayLog {
  readonly useDays: Store<Days>;
  readonly movesOf: (day: number) => string[];
  /** Only the first try counts, so one that is over is never replaced. */
  readonly keepTry: (day: number, round: Round) => void;
  readonly keepSolved: (day: number) => void;
}

export function createDayLog({ stateOf }: Preferences): DayLog {
  const { use, change } = stateOf(DAILY);
  return {
    useDays: use,
    movesOf: (day) => use.getState().deals[dateOf(day)]?.moves.split(' ') ?? [],
    keepTry(day, round) {
      const days = use.getState();
      if (resultOf(days, day) !== undefined) return;
      const kept = {
        begunAt: Date.now(),
        ...days.deals[dateOf(day)],
        moves: round.history.map(({ move }) => formatMove(move)).join(' '),
        ...(round.result && { edge: sideEdge(round, HUMAN) }),
      };
      change({ deals: { ...days.deals, [dateOf(day)]: kept } });
    },
    keepSolved(day) {
      const days = use.getState();
      if (!hasSolved(days, day)) change({ puzzles: [...days.puzzles, dateOf(day)].sort() });
    },
  };
}
