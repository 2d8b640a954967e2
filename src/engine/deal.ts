import { at, range } from './lists';
import { VOID_DOUBLES } from './options';
import type { DealProblem } from './problems';
import { seededRandom, shuffled } from './random';
import { isDouble, setOf, tileIndex } from './tiles';
import type { Deal, Round, Rules, Seat, Tile } from './types';

type Table = Pick<Rules, 'players' | 'handSize' | 'set'> & Partial<Pick<Rules, 'redeal'>>;

/** The first seat whose hand makes the deal void; -1 if it stands. */
export const voidingSeat = ({ hands }: Deal, { redeal }: Table): Seat =>
  redeal ? hands.findIndex((hand) => hand.filter(isDouble).length >= VOID_DOUBLES) : -1;

/**
 * A round's shuffles, of which all but the last are void. They depend only on the seed, the round, the set, the seats
 * and the hand size, in every release.
 */
export function shufflesFor(seed: string, round: number, table: Table): Deal[] {
  const { players, handSize } = table;
  const random = seededRandom('deal', seed, round);
  const deals: Deal[] = [];
  do {
    const tiles = shuffled(setOf(table).tiles, random);
    deals.push({
      hands: range(players).map((seat) => tiles.slice(seat * handSize, (seat + 1) * handSize)),
      pile: tiles.slice(players * handSize),
    });
  } while (voidingSeat(at(deals, -1), table) >= 0);
  return deals;
}

export const dealFor = (seed: string, round: number, table: Table): Deal => at(shufflesFor(seed, round, table), -1);

export const isSameDeal = (a: Deal, b: Deal): boolean => [a.hands, a.pile].join() === [b.hands, b.pile].join();

/** The void deals that came before this one. A deal that does not follow from the seed had none. */
export function voidedBefore(seed: string, { index, rules, deal }: Pick<Round, 'index' | 'rules' | 'deal'>): Deal[] {
  const shuffles = rules.redeal ? shufflesFor(seed, index, rules) : [deal];
  return isSameDeal(at(shuffles, -1), deal) ? shuffles.slice(0, -1) : [];
}

/** The same deal with every hand passed on, so that seat 0 holds what seat `by` held. */
export const rotateDeal = (deal: Deal, by: number): Deal => ({
  hands: deal.hands.map((_, seat) => at(deal.hands, (seat + by) % deal.hands.length)),
  pile: deal.pile,
});

export function checkDeal(deal: Deal, table: Table): DealProblem | null {
  const [{ hands, pile }, { players, handSize, set }] = [deal, table];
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
  if (seat >= 0) return { code: 'hand-size', seat, size: at(hands, seat).length, expected: handSize };
  const voiding = voidingSeat(deal, table);
  return voiding < 0 ? null : { code: 'void-deal', seat: voiding };
}
