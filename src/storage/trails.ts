import * as v from 'valibot';
import type { DocumentKind } from './documents';
import { flag, names, type Field, type ValuesOf } from './fields';

/** A trail that is under way. */
export interface Begun {
  readonly id: string;
  /** Each as `4-2@3,1`, with spaces between. */
  readonly moves: string;
  /** A restart does not undo a hint. */
  readonly hinted: boolean;
  readonly seconds: number;
  readonly changedAt: number;
}

const BEGUN_KEPT = 50;

/** Of two copies of one trail the later counts, with a hint that either has had. */
export function joinBegun(ours: readonly Begun[], theirs: readonly Begun[]): Begun[] {
  const all = [...ours, ...theirs].sort(
    (a, b) => b.changedAt - a.changedAt || b.seconds - a.seconds || (a.id + a.moves < b.id + b.moves ? -1 : 1),
  );
  return all
    .filter((each) => all.find(({ id }) => id === each.id) === each)
    .map((each) => ({ ...each, hinted: all.some(({ id, hinted }) => id === each.id && hinted) }))
    .slice(0, BEGUN_KEPT);
}

const begun: Field<readonly Begun[]> = {
  schema: v.array(
    v.looseObject({
      id: v.string(),
      moves: v.string(),
      hinted: v.boolean(),
      seconds: v.number(),
      changedAt: v.number(),
    }),
  ),
  initial: [],
  merge: joinBegun,
};

/** A trail's id is its address after `#/trails/`. */
const FIELDS = {
  solved: names(),
  /** Those of them that were solved without a hint. */
  unaided: names(),
  /** Latest first. */
  begun,
  /** The player has played a trail since the last lesson. */
  isLatest: flag(false),
  showsClock: flag(false),
};

export type Trails = ValuesOf<typeof FIELDS>;

export const TRAILS: DocumentKind<Trails> = { name: 'trails', migrations: [], fields: FIELDS };
