import { range } from '../../engine';
import type { Slot } from '../deductions';
import { TileSet, type ReadonlyTileSet, type TileIndex } from '../../engine/tile-set';
import type { FastRandom } from './fast-random';

/** Slots that admit the same tiles, and so need not be told apart until the tiles are shuffled onto them. */
interface Bin {
  readonly allowed: ReadonlyTileSet;
  readonly slots: number[];
}

const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** Fixes each tile that has only one kind of slot to go to, and groups the slots that are left. */
function settle(slots: readonly Slot[], fixed: Uint8Array): { bins: Bin[]; loose: TileSet; orders: number } {
  let empty = range(slots.length);
  const loose = new TileSet();
  let orders = 1;
  for (const tile of range(slots.length)) {
    const places = empty.filter((index) => slots[index]!.allowed.has(tile));
    const first = slots[places[0] ?? -1];
    // Only slots of one deal are alike in every way. Those of draws or of the pile differ in their order.
    const isAlike = ({ seat, dealt, allowed }: Slot): boolean =>
      dealt && seat === first?.seat && allowed.equals(first.allowed);
    if (!first || (places.length > 1 && !places.every((index) => isAlike(slots[index]!)))) {
      loose.add(tile);
      continue;
    }
    fixed[places[0]!] = tile;
    empty = empty.filter((index) => index !== places[0]);
    orders *= places.length;
  }
  const bins: Bin[] = [];
  for (const index of empty) {
    const allowed = slots[index]!.allowed.intersection(loose);
    const bin = bins.find((other) => other.allowed.equals(allowed));
    if (bin) bin.slots.push(index);
    else bins.push({ allowed, slots: [index] });
  }
  return { bins, loose, orders: bins.reduce((product, bin) => product * factorial(bin.slots.length), orders) };
}

/**
 * Puts the tiles of a set into as many slots, every allowed way as often as any other. It counts, for each state of the bins part
 * way through, the ways to finish, and then places tile after tile in proportion to those counts.
 */
export class SlotAssigner {
  /** How many ways there are. */
  readonly ways: number;

  private readonly fixed: Uint8Array;
  private readonly tiles: TileIndex[];
  private readonly bins: Bin[];
  private readonly filled: Uint8Array;
  /** The choices as a graph. A node is the index of its first edge; an edge has a running chance, a bin and a node. */
  private readonly chances: number[] = [];
  private readonly edgeBins: number[] = [];
  private readonly edgeNodes: number[] = [];
  private readonly root: number;

  constructor(slots: readonly Slot[]) {
    this.fixed = new Uint8Array(slots.length);
    const { bins, loose, orders } = settle(slots, this.fixed);
    // Tiles of a known seat first, seat by seat, and then the least free: it keeps the graph narrow.
    const urgencies = range(slots.length).map((tile) => {
      const places = slots.filter(({ allowed }) => allowed.has(tile));
      const owner = places[0]?.seat ?? 0;
      return places.every(({ seat }) => seat === owner) ? owner - slots.length : places.length;
    });
    this.bins = bins;
    this.filled = new Uint8Array(bins.length);
    this.tiles = loose.indexes().sort((a, b) => urgencies[a]! - urgencies[b]!);
    const { node, ways } = this.build();
    this.root = node;
    this.ways = ways * orders;
  }

  /** Writes the tile of each slot into `order`. */
  assign(random: FastRandom, order: Uint8Array): void {
    const { tiles, chances, filled } = this;
    order.set(this.fixed);
    for (let bin = 0; bin < filled.length; bin++) filled[bin] = 0;
    for (let step = 0, edge = this.root; step < tiles.length; step++) {
      if (chances[edge]! < 1) for (const roll = random.fraction(); chances[edge]! <= roll;) edge++;
      const bin = this.edgeBins[edge]!;
      const { slots } = this.bins[bin]!;
      // Fisher-Yates from the inside out, so each bin is shuffled as it fills.
      const count = filled[bin]!++;
      const swapped = slots[random.below(count + 1)]!;
      order[slots[count]!] = order[swapped]!;
      order[swapped] = tiles[step]!;
      edge = this.edgeNodes[edge]!;
    }
  }

  private build(): { node: number; ways: number } {
    const { bins, tiles } = this;
    const room = bins.map(({ slots }) => slots.length);
    const strides = bins.map((_, bin) => room.slice(0, bin).reduce((product, size) => product * (size + 1), 1));
    const toCome = tiles.map((_, step) => tiles.slice(step).reduce((set, tile) => set.add(tile), new TileSet()));
    const known = new Map<number, { node: number; ways: number }>();

    const visit = (step: number, key: number): { node: number; ways: number } => {
      if (step === tiles.length) return { node: 0, ways: 1 };
      const found = known.get(key);
      if (found) return found;
      const options: { bin: number; node: number; ways: number }[] = [];
      const canFill = bins.every(({ allowed }, bin) => allowed.countShared(toCome[step]!) >= room[bin]!);
      for (let bin = 0; canFill && bin < bins.length; bin++) {
        if (room[bin] === 0 || !bins[bin]!.allowed.has(tiles[step]!)) continue;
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
}
