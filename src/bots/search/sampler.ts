import { openingRank, range, sum, TILES, type Seat } from '../../engine';
import type { Knowledge, Slot } from '../knowledge';
import { bitOf, maskOf, tilesWhere } from '../masks';
import type { Dice } from './dice';
import { Filling } from './filling';

const PILE: Seat = -1;

/** No deal fits what a view says. A view that the engine made never has this fault. */
export class ImpossibleView extends Error {}

/** One set of slots for each tile that may have been the top one: its holder was dealt it, and nobody a higher one. */
function casesOfTopTile(slots: readonly Slot[], holder: Seat): Slot[][] {
  const isHolders = ({ seat, dealt }: Slot): boolean => dealt && seat === holder;
  return TILES.filter((top) => slots.some((slot) => isHolders(slot) && slot.allowed & bitOf(top))).map((top) => {
    const higher = tilesWhere((tile) => openingRank(tile) > openingRank(top));
    return slots.map((slot) => ({
      ...slot,
      allowed: slot.allowed & ~(slot.dealt ? higher : 0) & ~(isHolders(slot) ? 0 : bitOf(top)),
    }));
  });
}

/** Draws whole deals, each one that fits the known facts as often as any other. */
export class Sampler {
  /** The last sample: the tile in each of the knowledge's slots, and after them the pile in drawing order. */
  readonly order = new Uint8Array(TILES.length);

  private readonly cases: Filling[];
  private readonly ways: number;

  constructor({ slots, unseen, pileSize, topHolder }: Knowledge) {
    const inPile: Slot = { seat: PILE, dealt: false, allowed: maskOf(unseen) };
    const all = [...slots, ...range(pileSize).map(() => inPile)];
    const cases = topHolder === null ? [all] : casesOfTopTile(all, topHolder);
    this.cases = cases.map((each) => new Filling(each)).filter(({ ways }) => ways > 0);
    this.ways = sum(this.cases.map(({ ways }) => ways));
    if (this.cases.length === 0) throw new ImpossibleView('No deal fits the view.');
  }

  sample(dice: Dice): void {
    const { cases } = this;
    let chosen = cases.length - 1;
    for (let roll = chosen > 0 ? dice.fraction() * this.ways : 0; chosen > 0; chosen--) {
      roll -= cases[chosen]!.ways;
      if (roll < 0) break;
    }
    cases[chosen]!.fill(dice, this.order);
  }
}
