import type { StoreApi } from 'zustand';
import { at, formatMove } from '../engine';
import { dateOf, edgeOf, isPlayed, keyOfDeal, tryAt, type DayDeal } from '../progress/days';
import { workIn } from '../progress/own-work';
import { DAILY, type Days } from '../storage/daily';
import type { SavedMatch } from '../storage/entry';
import { united } from '../storage/fields';
import type { Preferences } from './preferences';

/** What the player has done on each day. */
export interface DayLog {
  readonly daysStore: StoreApi<Days>;
  readonly movesOf: (deal: DayDeal) => string[];
  /** Only the first try counts, so one that is over is never replaced. */
  readonly keepTry: (deal: DayDeal, saved: SavedMatch) => void;
  readonly keepRivals: (deal: DayDeal, rivals: readonly number[]) => void;
  readonly keepSolved: (day: number) => void;
}

export function createDayLog({ stateOf }: Preferences): DayLog {
  const { store, change } = stateOf(DAILY);
  return {
    daysStore: store,
    movesOf: (deal) => tryAt(store.getState(), deal)?.moves.split(' ') ?? [],
    keepTry: (deal, saved) =>
      change((days) => {
        if (isPlayed(days, deal)) return {};
        const round = at(saved.match.rounds, 0);
        const moves = round.history.map(({ move }) => formatMove(move)).join(' ');
        const played = { moves, ...(round.result && { edge: edgeOf(round) }) };
        const kept = workIn(saved) === 'own' ? played : { moves: '', isVoid: true };
        return {
          deals: { ...days.deals, [keyOfDeal(deal)]: { begunAt: Date.now(), ...tryAt(days, deal), ...kept } },
        };
      }),
    keepRivals: (deal, rivals) =>
      change((days) => {
        const tried = tryAt(days, deal);
        return tried ? { deals: { ...days.deals, [keyOfDeal(deal)]: { ...tried, rivals } } } : {};
      }),
    keepSolved: (day) => change(({ puzzles }) => ({ puzzles: united(puzzles, [dateOf(day)]) })),
  };
}
