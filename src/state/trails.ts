import type { Tile } from '../engine';
import type { Hint } from '../puzzles/trails/hints';
import type { Trail, TrailLevel, TrailMove } from '../puzzles/trails/types';
import { united } from '../storage/fields';
import { joinBegun, TRAILS } from '../storage/trails';
import type { State } from './state';
import type { TrailApi } from './trail.worker';
import { createWorkerClient } from './worker-client';

/** A trail is a fraction of a second's work, so this leaves room for a slow phone. */
const PATIENCE_MS = 30_000;

/** How far a player has come with one trail. */
export interface Effort {
  readonly moves: readonly TrailMove[];
  readonly hinted: boolean;
  readonly seconds: number;
}

export interface TrailKeeper {
  /** These three give null if the worker fails. */
  readonly askEndless: (level: TrailLevel, number: number) => Promise<Trail | null>;
  readonly askOfDay: (day: number) => Promise<Trail | null>;
  readonly askHints: (trail: Trail, moves: readonly TrailMove[]) => Promise<Hint[] | null>;
  readonly effortOf: (id: string) => Effort;
  readonly keep: (id: string, effort: Effort) => void;
  readonly keepSolved: (id: string, hinted: boolean) => void;
  readonly showClock: (showsClock: boolean) => void;
}

/** Whether the moves are legal is for the trail to say. */
const readMoves = (text: string): TrailMove[] =>
  [...text.matchAll(/(\d-\d)@(\d+),(\d+)/g)].map(([, tile, column, row]) => ({
    tile: tile as Tile,
    to: [Number(column), Number(row)],
  }));

export function createTrailKeeper({ preferences, workers }: State): TrailKeeper {
  const { store, change } = preferences.stateOf(TRAILS);
  const ask = createWorkerClient<TrailApi>(workers.trail, PATIENCE_MS);
  return {
    askEndless: (level, number) => ask((maker) => maker.generateTrail(level, number)),
    askOfDay: (day) => ask((maker) => maker.trailOfDay(day)),
    askHints: (trail, moves) => ask((maker) => maker.hintsFor(trail, moves)),
    effortOf(id) {
      const { moves = '', hinted = false, seconds = 0 } = store.getState().begun.find((each) => each.id === id) ?? {};
      return { moves: readMoves(moves), hinted, seconds };
    },
    keep(id, { moves, hinted, seconds }) {
      const text = moves.map(({ tile, to }) => `${tile}@${to.join()}`).join(' ');
      change(({ begun }) => {
        // Later than all the others, even if the device's clock has been put back.
        const changedAt = Math.max(Date.now(), ...begun.map((each) => each.changedAt + 1));
        return { begun: joinBegun([{ id, moves: text, hinted, seconds, changedAt }], begun), isLatest: true };
      });
    },
    keepSolved: (id, hinted) =>
      change(({ solved, unaided, begun }) => ({
        solved: united(solved, [id]),
        unaided: hinted ? unaided : united(unaided, [id]),
        begun: begun.filter((each) => each.id !== id),
        isLatest: true,
      })),
    showClock: (showsClock) => change({ showsClock }),
  };
}
