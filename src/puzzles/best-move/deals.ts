import { deduce } from '../../bots/deductions';
import { at, HUMAN, pileIsOpen, seatView, tileIndex, type Round, type Tile } from '../../engine';
import type { ReadonlyTileSet } from '../../engine/tile-set';

function* selections(tiles: readonly Tile[], size: number): Generator<Tile[]> {
  if (size === 0) return yield [];
  for (const [index, tile] of tiles.entries()) {
    for (const rest of selections(tiles.slice(index + 1), size - 1)) yield [tile, ...rest];
  }
}

/** Each slot allows all that the one before it does, so the first tile that suits a slot may take it. */
function fills(hand: readonly Tile[], slots: readonly ReadonlyTileSet[]): boolean {
  const left = [...hand];
  return slots.every((slot) => {
    const index = left.findIndex((tile) => slot.has(tileIndex(tile)));
    return index >= 0 && left.splice(index, 1).length > 0;
  });
}

/**
 * The position once for every way in which the unseen tiles can lie, or null if there are more than `limit`.
 * Nothing may be left to draw: the order of a pile is not varied.
 */
export function possibleDeals(round: Round, limit: number): Round[] | null {
  if (pileIsOpen(round)) throw new RangeError('The pile can still be drawn.');
  if (round.rules.openHands) return [round];
  const { unseen, holdings, possible } = deduce(seatView(round, HUMAN));

  function* share(hands: readonly (readonly Tile[])[], left: readonly Tile[]): Generator<Round> {
    const seat = hands.length;
    if (seat === round.rules.players) return yield { ...round, hands, pile: left };
    const slots = at(holdings, seat);
    const candidates = left.filter((tile) => at(possible, seat).has(tileIndex(tile)));
    for (const hand of selections(candidates, slots.length)) {
      const rest = left.filter((tile) => !hand.includes(tile));
      if (fills(hand, slots)) yield* share([...hands, hand], rest);
    }
  }

  const deals: Round[] = [];
  for (const deal of share([at(round.hands, HUMAN)], unseen)) {
    if (deals.push(deal) > limit) return null;
  }
  return deals;
}
