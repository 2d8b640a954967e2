import * as v from 'valibot';
import type { DocumentKind } from './documents';
import { names, type Field, type ValuesOf } from './fields';

/** The first try at a day's deal. */
export interface FirstTry {
  readonly begunAt: number;
  /** Of all seats, with spaces between. */
  readonly moves: string;
  /** Once the round is over: by how many points the player has won it, or lost it. */
  readonly edge?: number | undefined;
  /** It was not the player's unaided work against the day's opponent, so it gives no result. */
  readonly isVoid?: boolean | undefined;
  /** Outside Classic, whose list has them: the rivals' edges with the same tiles, weakest first. */
  readonly rivals?: readonly number[] | undefined;
}

const isOver = ({ edge }: FirstTry): boolean => edge !== undefined;

/** Of two devices' tries the one that counts: a finished one, the earlier of two such, or else the further. */
function firstOf(a: FirstTry, b: FirstTry): FirstTry {
  const [earlier, further] = [a.begunAt - b.begunAt, b.moves.length - a.moves.length];
  const order = Number(isOver(b)) - Number(isOver(a)) || (isOver(a) ? earlier : further || earlier);
  return (order || (a.moves < b.moves ? -1 : 1)) < 0 ? a : b;
}

const deals: Field<Readonly<Record<string, FirstTry>>> = {
  schema: v.record(
    v.string(),
    v.looseObject({
      begunAt: v.number(),
      moves: v.string(),
      edge: v.optional(v.number()),
      isVoid: v.optional(v.boolean()),
      rivals: v.optional(v.array(v.number())),
    }),
  ),
  initial: {},
  merge: (ours, theirs) =>
    Object.fromEntries(
      Object.entries({ ...ours, ...theirs }).map(([date, given]) => [date, firstOf(ours[date] ?? given, given)]),
    ),
};

/** Dates are written as 2026-12-25. */
const FIELDS = {
  /** By date. A deal of another game than Classic has its name after the date: `2026-12-25 cuban`. */
  deals,
  /** The dates whose puzzle was solved as that day's. */
  puzzles: names(),
};

export type Days = ValuesOf<typeof FIELDS>;

export const DAILY: DocumentKind<Days> = { name: 'daily', migrations: [], fields: FIELDS };
