import {
  fivesScore,
  isDouble,
  isPlacement,
  openEnds,
  openingRank,
  openPips,
  PIPS,
  range,
  sideCount,
  sideOf,
  TILES,
  type Chain,
  type Pip,
  type Placement,
  type Seat,
  type SeatView,
  type Tile,
} from '../engine';
import { ALL_TILES, bitOf, fitting, maskOf, SUITS, tilesIn, tilesWhere, type TileMask } from './masks';

/** One tile that a seat was dealt or drew, whether it is still held or has been played since. */
export interface Slot {
  readonly seat: Seat;
  readonly dealt: boolean;
  /** The tiles that it can have been. */
  readonly allowed: TileMask;
}

/** All that follows for certain from a seat's view. */
export interface Knowledge {
  readonly chain: Chain;
  /** By seat. */
  readonly handSizes: readonly number[];
  readonly pileSize: number;
  /** By side, the fives scored in this round so far. */
  readonly points: readonly number[];
  /** The tiles that are neither on the table nor in a hand that the seat sees, highest first. */
  readonly unseen: readonly Tile[];
  /** By seat, the numbers that it is certain to lack now. */
  readonly lacks: readonly (readonly Pip[])[];
  /** By seat, the tiles that it may hold now. For a hand in sight, that hand. */
  readonly possible: readonly TileMask[];
  /** By seat, what each tile in its hand may be. A tile held longer is bound by more lacks, and comes first. */
  readonly holdings: readonly (readonly TileMask[])[];
  /** The constraints tile by tile: the deal's slots by seat, then one for each draw, in order. */
  readonly slots: readonly Slot[];
  /** The seat known to have been dealt the top tile, when its lead did not show which tile that is. */
  readonly topHolder: Seat | null;
}

interface Trace {
  readonly seat: Seat;
  readonly dealt: boolean;
  /** What it cannot be if it is still held: a lack binds only the tiles held at that time. */
  barred: TileMask;
  /** The played tiles that it can have been. */
  played: TileMask;
  /** Each played tile spends the oldest slot that suits it, which leaves the loosest ones for the hand. */
  spent: boolean;
}

function spend(traces: readonly Trace[], tile: TileMask): void {
  const suited = traces.filter(({ barred }) => !(barred & tile));
  for (const trace of suited) trace.played |= tile;
  const oldest = suited.find(({ spent }) => !spent);
  if (oldest) oldest.spent = true;
}

/** The tiles that nobody was dealt, as the opening rule shows. */
function aboveTheLead({ opening, history }: SeatView): TileMask {
  const lead = history[0]?.move;
  if (opening !== 'top-tile' || lead?.kind !== 'lead') return 0;
  return tilesWhere((tile) => openingRank(tile) > openingRank(lead.tile));
}

function traceHistory(view: SeatView): { traces: Trace[]; chain: Placement[]; points: number[]; handSizes: number[] } {
  const { rules, history } = view;
  const barred = aboveTheLead(view);
  const traces = range(rules.players).flatMap((seat) =>
    range(rules.handSize).map((): Trace => ({ seat, dealt: true, barred, played: 0, spent: false })),
  );
  const chain: Placement[] = [];
  const points = range(sideCount(rules)).map(() => 0);
  const handSizes = range(rules.players).map(() => rules.handSize);
  const onTurn = view.legal.length > 0 ? view.seat : undefined;

  for (const [index, { seat, move }] of history.entries()) {
    const own = traces.filter((trace) => trace.seat === seat);
    let couldNotPlace = true;
    if (isPlacement(move)) {
      spend(own, bitOf(move.tile));
      chain.push(move);
      handSizes[seat]!--;
      points[sideOf(rules, seat)]! += fivesScore(rules, chain);
      const next = history[index + 1]?.seat ?? onTurn ?? seat;
      couldNotPlace = rules.playAgain && isDouble(move.tile) && next !== seat;
    }
    if (couldNotPlace) {
      const lacking = fitting(openPips(openEnds(chain, rules.doubles)));
      for (const trace of own) trace.barred |= lacking;
    }
    if (move.kind === 'draw') {
      traces.push({ seat, dealt: false, barred: 0, played: 0, spent: false });
      handSizes[seat]!++;
    }
  }
  return { traces, chain, points, handSizes };
}

function topHolderOf({ opening, history, legal, seat }: SeatView): Seat | null {
  if (opening === 'any') return null;
  if (history[0]) return opening === 'top-holder' ? history[0].seat : null;
  return legal.length > 0 ? seat : null;
}

export function knowledgeOf(view: SeatView): Knowledge {
  const { traces, chain, points, handSizes } = traceHistory(view);
  const inSight = handSizes.map((_, seat) => (seat === view.seat ? view.hand : view.hands?.[seat]));
  const seen = maskOf([...chain.map((link) => link.tile), ...inSight.flatMap((hand) => hand ?? [])]);
  const unseen = ALL_TILES & ~seen;
  const candidates = inSight.map((hand) => (hand ? maskOf(hand) : unseen));
  const holdable = ({ seat, barred }: Trace): TileMask => candidates[seat]! & ~barred;

  const holdings = handSizes.map((_, seat) => traces.filter((it) => it.seat === seat && !it.spent).map(holdable));
  const possible = holdings.map((tiles) => tiles.at(-1) ?? 0);

  return {
    chain,
    handSizes,
    pileSize: TILES.length - traces.length,
    points,
    unseen: tilesIn(unseen),
    lacks: possible.map((tiles) => PIPS.filter((pip) => !(tiles & SUITS[pip]!))),
    possible,
    holdings,
    slots: traces.map((trace) => ({ seat: trace.seat, dealt: trace.dealt, allowed: trace.played | holdable(trace) })),
    topHolder: topHolderOf(view),
  };
}
