import {
  isDouble,
  openingRank,
  publicRoundOf,
  range,
  setOf,
  tileIndex,
  VOID_DOUBLES,
  type Chain,
  type Pip,
  type PublicRound,
  type Seat,
  type SeatView,
  type Tile,
} from '../engine';
import { numbersOf, TileSet, type ReadonlyTileSet, type TileIndex } from '../engine/tile-set';

/** One tile that a seat was dealt or drew, whether it is still held or has been played since. */
export interface Slot {
  readonly seat: Seat;
  readonly dealt: boolean;
  /** The tiles that it can have been. */
  readonly allowed: ReadonlyTileSet;
}

/** All that follows for certain from a seat's view. */
export interface Deductions {
  /** The round as an onlooker knows it. */
  readonly round: PublicRound;
  readonly chain: Chain;
  /** By seat. */
  readonly handSizes: readonly number[];
  readonly pileSize: number;
  /** By side, the points scored in this round so far. */
  readonly points: readonly number[];
  /** The tiles that are neither on the table nor in a hand that the seat sees, highest first. */
  readonly unseen: readonly Tile[];
  /** By seat, the numbers that it is certain to lack now. */
  readonly lacks: readonly (readonly Pip[])[];
  /** By seat, the tiles that it may hold now. For a hand in sight, that hand. */
  readonly possible: readonly ReadonlyTileSet[];
  /** By seat, what each tile in its hand may be. A tile held longer is bound by more lacks, and comes first. */
  readonly holdings: readonly (readonly ReadonlyTileSet[])[];
  /** The constraints tile by tile: the deal's slots by seat, then one for each draw, in order. */
  readonly slots: readonly Slot[];
  /** The seat known to have been dealt the top tile, when its lead did not show which tile that is. */
  readonly topHolder: Seat | null;
}

/** A slot, while the round's events are read. */
interface Trace {
  readonly seat: Seat;
  readonly dealt: boolean;
  /** What it can be if it is still held: a lack binds only the tiles held at that time. */
  readonly holdable: TileSet;
  /** The played tiles that it can have been. */
  readonly played: TileSet;
  /** Each played tile spends the oldest slot that suits it, which leaves the loosest ones for the hand. */
  spent: boolean;
}

function spend(traces: readonly Trace[], tile: TileIndex): void {
  const suited = traces.filter(({ holdable }) => holdable.has(tile));
  for (const trace of suited) trace.played.add(tile);
  const oldest = suited.find(({ spent }) => !spent);
  if (oldest) oldest.spent = true;
}

/** The tiles that can have been dealt. A forced lead shows that none was above it. */
function dealable({ rules, opening, chain }: PublicRound): readonly Tile[] {
  const { tiles } = setOf(rules);
  const lead = chain[0];
  if (opening !== 'top-tile' || !lead) return tiles;
  return tiles.filter((tile) => openingRank(tile, rules) <= openingRank(lead.tile, rules));
}

const newTrace = (seat: Seat, dealt: boolean, tiles: ReadonlyTileSet): Trace => ({
  seat,
  dealt,
  holdable: tiles.clone(),
  played: new TileSet(),
  spent: false,
});

/** Nobody was dealt five doubles. So a seat that has not drawn, and has played four, holds no other. */
function barFifthDoubles(traces: readonly Trace[], { rules, events }: PublicRound): void {
  const doubles = TileSet.of(setOf(rules).tiles.filter(isDouble));
  for (const { seat, holdable } of traces) {
    const own = events.filter((event) => event.seat === seat);
    const played = own.filter((event) => 'tile' in event && isDouble(event.tile)).length;
    if (played >= VOID_DOUBLES - 1 && !own.some(({ kind }) => kind === 'drew')) holdable.deleteAll(doubles);
  }
}

function tracesOf(round: PublicRound): Trace[] {
  const { rules, events } = round;
  const [all, dealt] = [TileSet.of(setOf(rules).tiles), TileSet.of(dealable(round))];
  const traces = range(rules.players).flatMap((seat) => range(rules.handSize).map(() => newTrace(seat, true, dealt)));
  for (const event of events) {
    const own = traces.filter(({ seat }) => seat === event.seat);
    if ('tile' in event) spend(own, tileIndex(event.tile));
    if ('lacks' in event) for (const { holdable } of own) holdable.deleteFitting(numbersOf(event.lacks));
    if (event.kind === 'drew') traces.push(newTrace(event.seat, false, all));
  }
  if (rules.redeal) barFifthDoubles(traces, round);
  return traces;
}

function topHolderOf({ opening, history, legal, seat }: SeatView): Seat | null {
  if (opening === 'any') return null;
  if (history[0]) return opening === 'top-holder' ? history[0].seat : null;
  return legal.length > 0 ? seat : null;
}

export function deduce(view: SeatView): Deductions {
  const round = publicRoundOf(view);
  const { chain, points, handSizes, pileSize } = round;
  const traces = tracesOf(round);
  const inSight = handSizes.map((_, seat) => (seat === view.seat ? view.hand : view.hands?.[seat]));
  const { tiles, numbers } = setOf(round.rules);
  const seen = TileSet.of([...chain.map((link) => link.tile), ...inSight.flatMap((hand) => hand ?? [])]);
  const unseen = TileSet.of(tiles).deleteAll(seen);
  const candidates = inSight.map((hand) => (hand ? TileSet.of(hand) : unseen));
  const holdable = (trace: Trace): TileSet => trace.holdable.intersection(candidates[trace.seat]!);

  const holdings = handSizes.map((_, seat) => traces.filter((it) => it.seat === seat && !it.spent).map(holdable));
  const possible = holdings.map((held) => held.at(-1) ?? new TileSet());

  return {
    round,
    chain,
    handSizes,
    pileSize,
    points,
    unseen: unseen.tiles(),
    lacks: possible.map((held) => numbers.filter((pip) => !held.hasFitting(numbersOf([pip])))),
    possible,
    holdings,
    slots: traces.map((trace) => ({
      seat: trace.seat,
      dealt: trace.dealt,
      allowed: holdable(trace).addAll(trace.played),
    })),
    topHolder: topHolderOf(view),
  };
}

/** The deductions as plain data. `mayHold` has, by seat, the tiles that it may hold now. */
export type Knowledge = Pick<
  Deductions,
  'chain' | 'handSizes' | 'pileSize' | 'points' | 'unseen' | 'lacks' | 'topHolder'
> & {
  readonly mayHold: readonly (readonly Tile[])[];
};

export function knowledgeOf(view: SeatView): Knowledge {
  const { chain, handSizes, pileSize, points, unseen, lacks, topHolder, possible } = deduce(view);
  return {
    chain,
    handSizes,
    pileSize,
    points,
    unseen,
    lacks,
    topHolder,
    mayHold: possible.map((tiles) => tiles.tiles()),
  };
}
