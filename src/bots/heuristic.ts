import {
  advance,
  at,
  awardsFor,
  foresee,
  isDouble,
  isPlacement,
  joinsOf,
  moveKey,
  openPips,
  PASS,
  pileIsOpen,
  pointsOf,
  range,
  scoresInMarks,
  seededRandom,
  sideOf,
  weight,
  type Move,
  type Placement,
  type PublicRound,
  type Seat,
  type SeatView,
  type Tile,
} from '../engine';
import { blockedResult } from '../engine/block';
import { countNumbers, numbersOf, TileSet, type Numbers, type ReadonlyTileSet } from '../engine/tile-set';
import { deduce, type Deductions } from './deductions';

/** What `medium` values, in pips shed. */
const MEDIUM = {
  double: 4,
  numberKept: 2,
  tileLeftPlayable: 3,
  pressure: 14,
  reply: 0.8,
  pointScored: 2.5,
  peg: 12,
  block: 30,
};

/** The share of a bonus for going out that `medium` counts on, while it keeps the tile for it. */
const HOPE = { capicua: 0.3, chuchazo: 0.15 };

/** `easy` likes doubles and light tiles, as a child does, and its whims outweigh both. */
const EASY = { double: 0.1, pip: -0.012 };

/** The legal moves in an order of their own, so that no answer depends on how they were listed. */
export function orderedMoves({ legal }: SeatView): Move[] {
  if (legal.length === 0) throw new RangeError('The seat is not on turn.');
  return legal.toSorted((a, b) => (moveKey(a) < moveKey(b) ? -1 : 1));
}

/** The first item with the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))]!;
}

/** The chance that a hand of this size, taken from the possible tiles, has none that fits. */
function stuckChance(possible: ReadonlyTileSet, size: number, open: Numbers): number {
  const [all, misfits] = [possible.size, possible.size - possible.countFitting(open)];
  let chance = 1;
  for (let held = 0; held < size && chance > 0; held++) chance *= (misfits - held) / Math.max(1, all - held);
  return chance;
}

/** Above zero where the ends trouble opponents more than a partner. The next seat counts most. */
function pressure({ rules, seat }: SeatView, { possible, handSizes }: Deductions, open: Numbers): number {
  let total = 0;
  for (let step = 1; step < rules.players; step++) {
    const other = (seat + step) % rules.players;
    const stuck = stuckChance(possible[other]!, handSizes[other]!, open);
    const trouble = MEDIUM.pressure * stuck - MEDIUM.reply * possible[other]!.countFitting(open);
    total += (sideOf(rules, other) === sideOf(rules, seat) ? -trouble : trouble) / step;
  }
  return rules.teams ? total : total / (rules.players - 1);
}

/** What `medium` foresees of a move. */
interface Prospect {
  readonly seat: Seat;
  readonly knowledge: Deductions;
  readonly after: PublicRound;
  readonly open: Numbers;
  readonly kept: readonly Tile[];
}

/** The points expected from the passes that may follow. */
function passBonuses({ seat, knowledge: { possible, handSizes }, after, open, kept }: Prospect): number {
  const { openingPass, passAround, players } = after.rules;
  if (openingPass + passAround === 0 || after.result) return 0;
  // If all the others are stuck and the seat is too, the round is blocked and nobody passes.
  const passes = TileSet.of(kept).hasFitting(open) ? players - 1 : Math.min(1, players - 2);
  let expected = 0;
  for (let round = after, chance = 1, pass = 0; pass < passes && round.turn !== seat; pass++) {
    chance *= stuckChance(possible[round.turn]!, handSizes[round.turn]!, open);
    expected += chance * pointsOf(awardsFor(round, PASS));
    round = advance(round, PASS);
  }
  return expected;
}

function goingOutBonuses({ seat, after, kept }: Prospect): number {
  const chuchazo = kept.includes('0-0') ? HOPE.chuchazo * after.rules.chuchazo : 0;
  const lastMove = kept.length === 1 ? joinsOf(at(kept, 0), after.ends)[0] : undefined;
  const awards = lastMove ? awardsFor({ ...after, turn: seat }, lastMove) : [];
  return chuchazo + HOPE.capicua * pointsOf(awards.filter(({ kind }) => kind === 'capicua'));
}

/** A hand of middling weight: tiles at even steps through those that the seat may hold. */
function typicalHand(possible: ReadonlyTileSet, size: number): Tile[] {
  const tiles = possible.tiles().sort((a, b) => weight(a) - weight(b));
  return range(size).map((index) => at(tiles, Math.floor(((index + 0.5) * tiles.length) / size)));
}

/**
 * For a move that is sure to block, what winning or losing the block is worth. `medium` looks this far only where a
 * block turns on one hand, or costs a whole mark.
 */
function blockValue({ seat, knowledge, after, open, kept }: Prospect): number {
  const { rules, handSizes } = after;
  if ((rules.block !== 'lightest-hand' && !scoresInMarks(rules)) || pileIsOpen(after) || after.result) return 0;
  const possible = knowledge.possible.with(seat, TileSet.of(kept));
  if (possible.some((tiles) => tiles.hasFitting(open))) return 0;
  const { winners } = blockedResult(
    rules,
    possible.map((tiles, other) => typicalHand(tiles, handSizes[other]!)),
  );
  if (!winners.includes(sideOf(rules, seat))) return -MEDIUM.block;
  return winners.length === 1 ? MEDIUM.block : 0;
}

function mediumScore(view: SeatView, knowledge: Deductions, move: Placement): number {
  const { rules, seat, hand } = view;
  const after = foresee(knowledge.round, hand, move);
  const open = numbersOf(openPips(after.ends));
  const prospect = { seat, knowledge, after, open, kept: hand.filter((tile) => tile !== move.tile) };
  const kept = TileSet.of(prospect.kept);
  const side = sideOf(after.rules, seat);
  return (
    weight(move.tile) +
    (isDouble(move.tile) ? MEDIUM.double : 0) +
    MEDIUM.numberKept * countNumbers(kept.numbers()) +
    MEDIUM.tileLeftPlayable * kept.countFitting(open) +
    (rules.scoring === 'fives-and-threes' ? MEDIUM.peg : MEDIUM.pointScored) *
      (after.points[side]! - knowledge.points[side]!) +
    pressure(view, knowledge, open) +
    passBonuses(prospect) +
    goingOutBonuses(prospect) +
    blockValue(prospect)
  );
}

/** A move by rules of thumb, with no search. The seed settles ties and whims. */
export function heuristicMove(view: SeatView, level: 'easy' | 'medium', seed: number): Move {
  const moves = orderedMoves(view);
  if (moves.length === 1) return moves[0]!;
  const placements = moves.filter(isPlacement);
  const random = seededRandom(level, seed, view.round, view.history.length);
  if (level === 'easy') {
    const liking = ({ tile }: Placement): number => (isDouble(tile) ? EASY.double : 0) + EASY.pip * weight(tile);
    return bestOf(placements, (move) => liking(move) + random.fraction());
  }
  const knowledge = deduce(view);
  return bestOf(placements, (move) => mediumScore(view, knowledge, move) + random.fraction() / 100);
}
