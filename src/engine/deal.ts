import type { DealProblem } from './problems';
import { seededRandom, shuffled } from './random';
import { at, range } from './result';
import { setOf, tileIndex } from './tiles';
import type { Deal, Rules, Tile } from './types';

type Table = Pick<Rules, 'players' | 'handSize' | 'set'>;

/** Depends only on the seed, the round, the set, the seats and the hand size, in every release. */
export function dealFor(seed: string, round: number, { players, handSize, set }: Table): Deal {
  const tiles = shuffled(setOf({ set }).tiles, seededRandom('deal', seed, round));
  return {
    hands: range(players).map((seat) => tiles.slice(seat * handSize, (seat + 1) * handSize)),
    pile: tiles.slice(players * handSize),
  };
}

/** The same deal with every hand passed on, so that seat 0 holds what seat `by` held. */
export const rotateDeal = (deal: Deal, by: number): Deal => ({
  hands: deal.hands.map((_, seat) => at(deal.hands, (seat + by) % deal.hands.length)),
  pile: deal.pile,
});

export function checkDeal({ hands, pile }: Deal, { players, handSize, set }: Table): DealProblem | null {
  if (hands.length !== players) return { code: 'hand-count', count: hands.length, expected: players };

  const unseen: (Tile | null)[] = setOf({ set }).tiles.slice();
  for (const tiles of [...hands, pile]) {
    for (const tile of tiles) {
      if (unseen[tileIndex(tile)] !== tile) return { code: 'tile-twice', tile };
      unseen[tileIndex(tile)] = null;
    }
  }
  const missing = unseen.filter((tile) => tile !== null);
  if (missing.length > 0) return { code: 'tiles-missing', tiles: missing };

  const seat = hands.findIndex((hand) => hand.length !== handSize);
  return seat < 0 ? null : { code: 'hand-size', seat, size: at(hands, seat).length, expected: handSize };
}
