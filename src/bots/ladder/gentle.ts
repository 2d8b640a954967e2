import {
  at,
  foresee,
  isPlacement,
  openPips,
  publicRoundOf,
  rungOf,
  seededRandom,
  type Level,
  type Move,
  type SeatView,
} from '../../engine';
import { numbersOf, TileSet } from '../../engine/tile-set';
import { bestOf, heuristicMove, orderedMoves } from '../heuristic';

/** The first rung that never goes easy on a child. */
const UNSPARING = rungOf('medium');

/** The move that best leaves the next seat a tile to lay, and the mover none. It needs open hands. */
function kindestMove(view: SeatView, seed: number): Move {
  const { rules, hand, hands = [], seat } = view;
  const round = publicRoundOf(view);
  const random = seededRandom('gentle', seed, view.round, view.history.length);
  const theirs = TileSet.of(at(hands, (seat + 1) % rules.players));
  return bestOf(orderedMoves(view), (move) => {
    if (!isPlacement(move)) return 0;
    const open = numbersOf(openPips(foresee(round, hand, move).ends));
    const kept = TileSet.of(hand.filter((tile) => tile !== move.tile));
    return 2 * Number(theirs.hasFitting(open)) - Number(kept.hasFitting(open)) + random.fraction();
  });
}

/** How an animal plays Stars. The first is always kind, and each later one more often lays any tile that fits. */
export function gentleMove(view: SeatView, level: Level, seed: number): Move {
  const kindness = (UNSPARING - rungOf(level)) / (UNSPARING - 1);
  const isKind = seededRandom('kindness', seed, view.round, view.history.length).fraction() < kindness;
  return isKind ? kindestMove(view, seed) : heuristicMove(view, 'easy', seed);
}
