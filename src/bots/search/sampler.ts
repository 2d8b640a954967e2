import { openingRank, range, sum, type Rules, type Seat } from '../../engine';
import { tileAt, TileSet } from '../../engine/tile-set';
import type { Deductions, Slot } from '../deductions';
import type { FastRandom } from './fast-random';
import { SlotAssigner } from './slot-assigner';

const PILE: Seat = -1;

/** No deal fits what a view says. A view that the engine made never has this fault. */
export class ImpossibleView extends Error {}

/** One set of slots for each tile that may have been the top one: its holder was dealt it, and nobody a higher one. */
function casesOfTopTile(slots: readonly Slot[], holder: Seat, rules: Rules): Slot[][] {
  const isHolders = ({ seat, dealt }: Slot): boolean => dealt && seat === holder;
  const tiles = range(slots.length).map(tileAt);
  const tops = slots.filter(isHolders).reduce((all, { allowed }) => all.addAll(allowed), new TileSet());
  return tops.indexes().map((top) => {
    const higher = TileSet.of(tiles.filter((tile) => openingRank(tile, rules) > openingRank(tileAt(top), rules)));
    return slots.map((slot) => {
      const allowed = slot.dealt ? slot.allowed.difference(higher) : slot.allowed.clone();
      return { ...slot, allowed: isHolders(slot) ? allowed : allowed.delete(top) };
    });
  });
}

/** Draws whole deals, each one that fits the known facts as often as any other. */
export class Sampler {
  /** The last sample: the tile in each of the knowledge's slots, and after them the pile in drawing order. */
  readonly order: Uint8Array;

  private readonly cases: SlotAssigner[];
  private readonly ways: number;

  constructor({ round, slots, unseen, pileSize, topHolder }: Deductions) {
    const inPile: Slot = { seat: PILE, dealt: false, allowed: TileSet.of(unseen) };
    const all = [...slots, ...range(pileSize).map(() => inPile)];
    this.order = new Uint8Array(all.length);
    const cases = topHolder === null ? [all] : casesOfTopTile(all, topHolder, round.rules);
    this.cases = cases.map((each) => new SlotAssigner(each)).filter(({ ways }) => ways > 0);
    this.ways = sum(this.cases.map(({ ways }) => ways));
    if (this.cases.length === 0) throw new ImpossibleView('No deal fits the view.');
  }

  sample(random: FastRandom): void {
    const { cases } = this;
    let chosen = cases.length - 1;
    for (let roll = chosen > 0 ? random.fraction() * this.ways : 0; chosen > 0; chosen--) {
      roll -= cases[chosen]!.ways;
      if (roll < 0) break;
    }
    cases[chosen]!.assign(random, this.order);
  }
}
