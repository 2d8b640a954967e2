import type { StoreApi } from 'zustand';
import { at, formatMove, HUMAN, sideEdge } from '../engine';
import { dateOf, isVoid, resultOf } from '../progress/days';
import { workIn } from '../progress/own-work';
import { DAILY, type Days } from '../storage/daily';
import type { SavedMatch } from '../storage/entry';
import { united } from '../storage/fields';
import type { Preferences } from './preferences';

/** What the player has done on each day. */
export interface DayLog {
  readonly daysStore: StoreApi<Days>;
  readonly movesOf: (day: number) => string[];
  /** Only the first try counts, so one that is over is never replaced. */
  readonly keepTry: (day: number, saved: SavedMatch) => void;
  readonly keepSolved: (day: number) => void;
}

export function createDayLog({ stateOf }: Preferences): DayLog {
  const { store, change } = stateOf(DAILY);
  return {
    daysStore: store,
    movesOf: (day) => store.getState().deals[dateOf(day)]?.moves.split(' ') ?? [],
    keepTry: (day, saved) =>
      change((days) => {
        if (resultOf(days, day) !== undefined || isVoid(days, day)) return {};
        const round = at(saved.match.rounds, 0);
        const moves = round.history.map(({ move }) => formatMove(move)).join(' ');
        const played = { moves, ...(round.result && { edge: sideEdge(round, HUMAN) }) };
        const kept = workIn(saved) === 'own' ? played : { moves: '', isVoid: true };
        return {
          deals: { ...days.deals, [dateOf(day)]: { begunAt: Date.now(), ...days.deals[dateOf(day)], ...kept } },
        };
      }),
    keepSolved: (day) => change(({ puzzles }) => ({ puzzles: united(puzzles, [dateOf(day)]) })),
  };
}
