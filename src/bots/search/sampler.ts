import { openingRank, range, TILES } from '../../engine';
import type { Knowledge, Slot } from '../knowledge';
import { ALL_TILES, countOf, maskOf, type TileMask } from '../masks';
import type { Dice } from './dice';

const RANK = TILES.map(openingRank);
const PILE = -1;

/** A true view passes its test within a hundred tries or so. Failing this often shows that it is not true. */
export const MAX_TRIES = 20_000;

/** Slots that admit the same tiles, and so need not be told apart until the tiles are shuffled onto them. */
interface Bin {
  readonly allowed: TileMask;
  readonly slots: number[];
}

/** Puts each tile that has only one kind of slot to go to into one, and groups the slots that are left. */
function settle(slots: readonly Slot[], order: Uint8Array): { bins: Bin[]; loose: TileMask } {
  let empty = range(slots.length);
  let loose = ALL_TILES;
  for (const tile of range(TILES.length)) {
    const places = empty.filter((index) => slots[index]!.allowed & (1 << tile));
    if (places.length === 0) continue;
    const { seat, dealt, allowed } = slots[places[0]!]!;
    const alike = (slot: Slot): boolean => slot.seat === seat && slot.dealt === dealt && slot.allowed === allowed;
    if (seat === PILE || !places.every((index) => alike(slots[index]!))) continue;
    order[places[0]!] = tile;
    empty = empty.filter((index) => index !== places[0]);
    loose ^= 1 << tile;
  }
  const bins: Bin[] = [];
  for (const index of empty) {
    const allowed = slots[index]!.allowed & loose;
    const bin = bins.find((other) => other.allowed === allowed);
    if (bin) bin.slots.push(index);
    else bins.push({ allowed, slots: [index] });
  }
  return { bins, loose };
}

/**
 * Draws whole deals, each one that fits the known facts as often as any other. It counts, for every way of filling the
 * bins part way, the ways to finish, and then places tile after tile in proportion to those counts.
 */
export class Sampler {
  /** The last sample: the tile in each of the knowledge's slots, and after them the pile in drawing order. */
  readonly order = new Uint8Array(TILES.length);
  /** False if no deal fits the constraints. */
  readonly feasible: boolean;

  private readonly knowledge: Knowledge;
  private readonly tiles: number[];
  private readonly bins: Bin[];
  private readonly filled: Uint8Array;
  /** The choices as a graph. A node is the index of its first edge; an edge has a running chance, a bin and a node. */
  private readonly chances: number[] = [];
  private readonly edgeBins: number[] = [];
  private readonly edgeNodes: number[] = [];
  private readonly root: number;

  constructor(knowledge: Knowledge) {
    const unseen = maskOf(knowledge.unseen);
    const pile = range(knowledge.pileSize).map((): Slot => ({ seat: PILE, dealt: false, allowed: unseen }));
    const { bins, loose } = settle([...knowledge.slots, ...pile], this.order);
    const binsFor = (tile: number): number => bins.filter(({ allowed }) => allowed & (1 << tile)).length;
    const owner = (tile: number): number => knowledge.slots.find(({ allowed }) => allowed & (1 << tile))?.seat ?? PILE;
    // Tiles of a known seat first, seat by seat, and then the least free: it keeps the graph narrow.
    const urgency = (tile: number): number => (unseen & (1 << tile) ? binsFor(tile) : owner(tile) - TILES.length);
    this.knowledge = knowledge;
    this.bins = bins;
    this.filled = new Uint8Array(bins.length);
    this.tiles = range(TILES.length)
      .filter((tile) => loose & (1 << tile))
      .sort((a, b) => urgency(a) - urgency(b));
    const { node, ways } = this.build();
    this.root = node;
    this.feasible = ways > 0 && knowledge.pileSize >= 0;
  }

  /** Fills `order` with a fresh deal. False if there is none. */
  sample(dice: Dice): boolean {
    for (let tries = 0; this.feasible && tries < MAX_TRIES; tries++) {
      this.fill(dice);
      if (this.knowledge.topHolder === null || this.holderOfTop() === this.knowledge.topHolder) return true;
    }
    return false;
  }

  private build(): { node: number; ways: number } {
    const { bins, tiles } = this;
    const room = bins.map(({ slots }) => slots.length);
    const strides = bins.map((_, bin) => room.slice(0, bin).reduce((product, size) => product * (size + 1), 1));
    const toCome = tiles.map((_, step) => tiles.slice(step).reduce((mask, tile) => mask | (1 << tile), 0));
    const known = new Map<number, { node: number; ways: number }>();

    const visit = (step: number, key: number): { node: number; ways: number } => {
      if (step === tiles.length) return { node: 0, ways: 1 };
      const found = known.get(key);
      if (found) return found;
      const options: { bin: number; node: number; ways: number }[] = [];
      const canFill = bins.every(({ allowed }, bin) => countOf(allowed & toCome[step]!) >= room[bin]!);
      for (let bin = 0; canFill && bin < bins.length; bin++) {
        if (room[bin] === 0 || !(bins[bin]!.allowed & (1 << tiles[step]!))) continue;
        room[bin]!--;
        const { node, ways } = visit(step + 1, key + strides[bin]!);
        room[bin]!++;
        if (ways > 0) options.push({ bin, node, ways });
      }
      const result = { node: this.chances.length, ways: options.reduce((total, { ways }) => total + ways, 0) };
      let running = 0;
      for (const { bin, node, ways } of options) {
        this.chances.push((running += ways) / result.ways);
        this.edgeBins.push(bin);
        this.edgeNodes.push(node);
      }
      known.set(key, result);
      return result;
    };
    return visit(0, 0);
  }

  private fill(dice: Dice): void {
    const { tiles, chances, filled, order } = this;
    for (let bin = 0; bin < filled.length; bin++) filled[bin] = 0;
    for (let step = 0, edge = this.root; step < tiles.length; step++) {
      if (chances[edge]! < 1) for (const roll = dice.fraction(); chances[edge]! <= roll;) edge++;
      const bin = this.edgeBins[edge]!;
      const { slots } = this.bins[bin]!;
      // Fisher-Yates from the inside out, so each bin is shuffled as it fills.
      const count = filled[bin]!++;
      const swapped = slots[dice.below(count + 1)]!;
      order[slots[count]!] = order[swapped]!;
      order[swapped] = tiles[step]!;
      edge = this.edgeNodes[edge]!;
    }
  }

  private holderOfTop(): number {
    const { slots } = this.knowledge;
    let top = 0;
    for (let slot = 1; slot < slots.length && slots[slot]!.dealt; slot++) {
      if (RANK[this.order[slot]!]! > RANK[this.order[top]!]!) top = slot;
    }
    return slots[top]!.seat;
  }
}
