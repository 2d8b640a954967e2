import {
  fivesScore,
  isDouble,
  isPlacement,
  moveKey,
  openEnds,
  openPips,
  PIPS,
  seededRandom,
  sideOf,
  weight,
  type Move,
  type Placement,
  type SeatView,
} from '../engine';
import { knowledgeOf, type Knowledge } from './knowledge';
import { bitOf, countOf, fitting, maskOf, SUITS, type TileMask } from './masks';

/** What `medium` values, in pips shed. */
const MEDIUM = { double: 4, numberKept: 2, tileLeftPlayable: 3, pressure: 14, reply: 0.8, five: 2.5 };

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
function stuckChance(possible: TileMask, size: number, fits: TileMask): number {
  const [all, misfits] = [countOf(possible), countOf(possible & ~fits)];
  let chance = 1;
  for (let held = 0; held < size && chance > 0; held++) chance *= (misfits - held) / Math.max(1, all - held);
  return chance;
}

/** Above zero where the ends trouble opponents more than a partner. The next seat counts most. */
function pressure({ rules, seat }: SeatView, { possible, handSizes }: Knowledge, fits: TileMask): number {
  let total = 0;
  for (let step = 1; step < rules.players; step++) {
    const other = (seat + step) % rules.players;
    const stuck = stuckChance(possible[other]!, handSizes[other]!, fits);
    const trouble = MEDIUM.pressure * stuck - MEDIUM.reply * countOf(possible[other]! & fits);
    total += (sideOf(rules, other) === sideOf(rules, seat) ? -trouble : trouble) / step;
  }
  return rules.teams ? total : total / (rules.players - 1);
}

function mediumScore(view: SeatView, knowledge: Knowledge, move: Placement): number {
  const chain = [...knowledge.chain, move];
  const fits = fitting(openPips(openEnds(chain, view.rules.doubles)));
  const kept = maskOf(view.hand) & ~bitOf(move.tile);
  return (
    weight(move.tile) +
    (isDouble(move.tile) ? MEDIUM.double : 0) +
    MEDIUM.numberKept * PIPS.filter((pip) => kept & SUITS[pip]!).length +
    MEDIUM.tileLeftPlayable * countOf(kept & fits) +
    MEDIUM.five * fivesScore(view.rules, chain) +
    pressure(view, knowledge, fits)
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
  const knowledge = knowledgeOf(view);
  return bestOf(placements, (move) => mediumScore(view, knowledge, move) + random.fraction() / 100);
}
