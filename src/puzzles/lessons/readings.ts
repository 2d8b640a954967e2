import { deduce, type Deductions } from '../../bots/deductions';
import { openedBy, passedOn, shownBy, showsNumber } from '../../bots/partner/customs';
import type { Idea } from '../../coach/ideas';
import {
  at,
  fits,
  foresee,
  hasPip,
  high,
  isDouble,
  isPlacement,
  openPips,
  otherPip,
  pipsOf,
  seatsOf,
  setOf,
  sideOf,
  sum,
  weight,
  type Pip,
  type Placement,
  type PublicRound,
  type Seat,
  type SeatView,
  type Tile,
} from '../../engine';

/** Each idea as a rule that a player can follow. The same rule is measured, picks the positions and judges the answers. */

/** What an idea sees in a move. */
export interface Reading {
  /** The idea asks for the move with the highest score. */
  readonly score: number;
  /** The numbers that the score is about. */
  readonly pips: readonly Pip[];
  /** For a block, the pips to expect on each side. */
  readonly sides?: { readonly ours: number; readonly theirs: number };
}

/** A move as the seat that makes it can foresee it. */
interface Sight {
  readonly move: Placement;
  readonly seat: Seat;
  readonly known: Deductions;
  readonly after: PublicRound;
  readonly open: readonly Pip[];
  readonly kept: readonly Tile[];
}

/** The way out is planned with this many tiles in hand, or fewer. */
const LAST_TILES = 3;

const counted = (score: number): Reading => ({ score, pips: [] });

const holding = (tiles: readonly Tile[], pip: Pip): number => tiles.filter((tile) => hasPip(tile, pip)).length;

const seatAfter = ({ seat, after }: Sight, steps: number): Seat => (seat + steps) % after.rules.players;

/** The share of the open numbers that are among those that a seat lacks. */
function readLacks({ open }: Sight, lacks: readonly Pip[]): Reading {
  const pips = open.filter((pip) => lacks.includes(pip));
  return { score: pips.length / open.length, pips };
}

/** Whether the move opens a number that a seat has shown, and the mover can follow it. */
function readOpening({ move, known, kept }: Sight, seat: Seat): Reading {
  const pips = [...new Set(shownBy(known.round, seat))];
  return { score: Number(openedBy(move).some((pip) => pips.includes(pip) && holding(kept, pip) > 0)), pips };
}

/** The pips that a seat can be expected to hold after the move. */
function expectedPips({ seat, kept, known }: Sight, holder: Seat): number {
  if (holder === seat) return pipsOf(kept);
  const possible = at(known.possible, holder).tiles();
  return (at(known.handSizes, holder) * pipsOf(possible)) / possible.length;
}

function readBlock(sight: Sight): Reading {
  const { known, after, kept } = sight;
  if (kept.length === 0 || [...kept, ...known.unseen].some((tile) => fits(tile, after.ends))) return counted(0);
  const pipsOfSide = (seat: Seat): number =>
    Math.round(sum(seatsOf(after.rules, sideOf(after.rules, seat)).map((holder) => expectedPips(sight, holder))));
  const [ours, theirs] = [pipsOfSide(sight.seat), pipsOfSide(seatAfter(sight, 1))];
  return { ...counted(ours < theirs ? 1 : -1), sides: { ours, theirs } };
}

const RULES: Readonly<Record<Idea, (sight: Sight) => Reading>> = {
  heavy: ({ move }) => counted(weight(move.tile)),
  doubles: ({ move }) => counted(Number(isDouble(move.tile))),
  variety: ({ after, kept }) => counted(setOf(after.rules).numbers.filter((pip) => holding(kept, pip) > 0).length),
  suit({ move, kept }) {
    const pip = move.kind === 'join' ? otherPip(move.tile, move.pip) : high(move.tile);
    return { score: holding(kept, pip), pips: [pip] };
  },
  finish: ({ after, kept }) =>
    counted(kept.length < LAST_TILES ? kept.filter((tile) => fits(tile, after.ends)).length : 0),
  starve: (sight) => readLacks(sight, at(sight.known.lacks, seatAfter(sight, 1))),
  square: ({ open, kept }) => ({ score: Number(open.length === 1 && holding(kept, at(open, 0)) > 0), pips: open }),
  control({ open, kept, known }) {
    const pips = open.filter((pip) => holding(kept, pip) > 0 && holding(known.unseen, pip) === 0);
    return { score: pips.length, pips };
  },
  block: readBlock,
  partner(sight) {
    const { move, known, kept } = sight;
    const [pips, spared] = [passedOn(known.round, seatAfter(sight, 2)), passedOn(known.round, seatAfter(sight, 1))];
    const isGift = (pip: Pip): boolean => pips.includes(pip) && !spared.includes(pip) && holding(kept, pip) === 0;
    return { score: showsNumber(move) && openedBy(move).some(isGift) ? -1 : 0, pips };
  },
  feed: (sight) => readOpening(sight, seatAfter(sight, 2)),
  repeat: (sight) => readOpening(sight, sight.seat),
  pinch: (sight) => readLacks(sight, passedOn(sight.known.round, seatAfter(sight, 3))),
  count({ seat, known, after }) {
    const side = sideOf(after.rules, seat);
    return counted(at(after.points, side) - at(known.points, side));
  },
};

export interface ReadMove extends Reading {
  readonly move: Placement;
}

/** Every tile that the seat can place, as the idea sees it. */
export function readMoves(idea: Idea, view: SeatView): ReadMove[] {
  const known = deduce(view);
  return view.legal.filter(isPlacement).map((move) => {
    const after = foresee(known.round, view.hand, move);
    const kept = view.hand.filter((tile) => tile !== move.tile);
    return { move, ...RULES[idea]({ move, seat: view.seat, known, after, open: openPips(after.ends), kept }) };
  });
}

/** The moves that follow the idea best. */
export function favoured(moves: readonly ReadMove[]): ReadMove[] {
  const best = Math.max(...moves.map(({ score }) => score));
  return moves.filter(({ score }) => score === best);
}
