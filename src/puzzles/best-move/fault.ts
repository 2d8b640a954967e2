import { bestOf } from '../../bots/heuristic';
import {
  applyMove,
  at,
  AWARD_KINDS,
  HUMAN,
  isEarned,
  isPlacement,
  lastEvents,
  openPips,
  sideOf,
  sum,
  weight,
  type EarnedKind,
  type Pip,
  type Round,
  type Seat,
  type Tile,
} from '../../engine';
import { openLine, type Line, type Refutation } from './lines';
import { rightMoves, type Problem } from './problem';
import { fallsShort, marginOf, openMove } from './search';

/** What a wrong move allows, and the right one does not on the same deal. */
export type Fault =
  /** A seat plays a tile: where it would have had to pass, or one that it would have been left with. */
  | { readonly kind: 'letsIn' | 'sheds'; readonly seat: Seat; readonly tile: Tile }
  | { readonly kind: 'stuck'; readonly seat: Seat; readonly tile: Tile }
  | { readonly kind: 'shutsOut'; readonly seat: Seat; readonly pips: readonly Pip[] }
  | {
      readonly kind: 'pays';
      readonly seat: Seat;
      readonly award: EarnedKind;
      readonly points: number;
      readonly tile: Tile;
    }
  | { readonly kind: 'forgoes'; readonly award: EarnedKind; readonly points: number; readonly best: number }
  /** The goal can still be met, but only by a lucky guess or by the partner's right choice. This tile is the wrong one. */
  | { readonly kind: 'risks'; readonly seat: Seat; readonly tile: Tile }
  | { readonly kind: 'short' };

export interface Earning {
  readonly seat: Seat;
  readonly award: EarnedKind;
  readonly points: number;
  /** The newest tile on the table. */
  readonly tile: Tile;
}

const isOurs = ({ rules }: Round, seat: Seat): boolean => sideOf(rules, seat) === sideOf(rules, HUMAN);

export const isWon = ({ result, rules }: Round): boolean => result?.winners.join() === String(sideOf(rules, HUMAN));

/** What one side earns in the course of a line. */
export const earningsIn = (line: Line, ours: boolean): Earning[] =>
  line.flatMap((round) =>
    lastEvents(round).flatMap((event) => {
      if (event.kind !== 'awarded') return [];
      const { seat = event.seat, kind, points } = event.award;
      return isEarned(kind) && isOurs(round, seat) === ours
        ? [{ seat, award: kind, points, tile: at(round.chain, -1).tile }]
        : [];
    }),
  );

const total = (earnings: readonly Earning[], award?: EarnedKind): number =>
  sum(earnings.filter((each) => !award || each.award === award).map(({ points }) => points));

function paidFault(wrong: readonly Earning[], right: readonly Earning[]): Fault {
  const isNew = ({ tile, points }: Earning): boolean => !right.some((it) => it.tile === tile && it.points === points);
  return { kind: 'pays', ...bestOf(wrong, (each) => (isNew(each) ? each.points : 0)) };
}

function forgoneFault(wrong: readonly Earning[], right: readonly Earning[]): Fault {
  const award = bestOf(AWARD_KINDS.filter(isEarned), (kind) => total(right, kind) - total(wrong, kind));
  return { kind: 'forgoes', award, points: total(wrong, award), best: total(right, award) };
}

/** The heaviest tile of one side that is still held at the end of `holding`, and was played in `other`. */
function leftOver(holding: Round, other: Round, ours: boolean): { seat: Seat; tile: Tile } | null {
  const left = holding.hands.flatMap((hand, seat) =>
    hand
      .filter((tile) => isOurs(holding, seat) === ours && !at(other.hands, seat).includes(tile))
      .map((tile) => ({ seat, tile })),
  );
  return left.length > 0 ? bestOf(left, ({ tile }) => weight(tile)) : null;
}

/** The first turn that the solver's side loses, or the other side gains, against the right line. */
function turnFault(wrong: Line, right: Line): Fault | null {
  for (const [step, round] of wrong.entries()) {
    const { seat, move } = at(round.history, -1);
    const instead = right[step]?.history.at(-1);
    if (instead?.seat !== seat || isPlacement(instead.move) === isPlacement(move)) continue;
    if (isPlacement(move) && !isOurs(round, seat)) return { kind: 'letsIn', seat, tile: move.tile };
    if (!isPlacement(move) && isOurs(round, seat))
      return { kind: 'shutsOut', seat, pips: openPips(round.ends).toSorted() };
  }
  return null;
}

function endingFault(wrong: Line, right: Line): Fault {
  const [bad, good] = [at(wrong, -1), at(right, -1)];
  const [shed, kept] = [leftOver(good, bad, false), leftOver(bad, good, true)];
  const sheds: Fault | null = shed && { kind: 'sheds', ...shed };
  const stuck: Fault | null = kept && { kind: 'stuck', ...kept };
  const losesRace = isWon(good) && !isWon(bad) && bad.result?.end === 'out';
  return (
    (losesRace ? turnFault(wrong, right) : null) ??
    (isWon(bad) ? (sheds ?? stuck) : (stuck ?? sheds)) ?? { kind: 'short' }
  );
}

/** The right play that a refutation is compared with. */
export const rightInstead = (problem: Problem, { before }: Refutation): Line =>
  openLine(applyMove(before, openMove(before, rightMoves(problem, before))));

/** The largest part of what the wrong move costs. */
export function faultOf(problem: Problem, refutation: Refutation): Fault {
  const wrong = refutation.line;
  const turning = wrong.findIndex((round) => fallsShort(round, problem.goal.margin));
  if (turning > 0) {
    const round = at(wrong, turning);
    return { kind: 'risks', seat: at(round.history, -1).seat, tile: at(round.chain, -1).tile };
  }

  const right = rightInstead(problem, refutation);
  const theirs = [earningsIn(wrong, false), earningsIn(right, false)] as const;
  const ours = [earningsIn(wrong, true), earningsIn(right, true)] as const;
  const paid = total(theirs[0]) - total(theirs[1]);
  const forgone = total(ours[1]) - total(ours[0]);
  const atEnd = marginOf(at(right, -1)) - marginOf(at(wrong, -1)) - paid - forgone;
  if (atEnd > Math.max(paid, forgone)) return endingFault(wrong, right);
  return paid > forgone ? paidFault(...theirs) : forgoneFault(...ours);
}
