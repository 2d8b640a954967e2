import { at } from './lists';
import { DOUBLE_NINE, high, low, tileIndex, weight } from './tiles';
import type { Pip, Tile } from './types';

/* eslint-disable @typescript-eslint/no-non-null-assertion -- look-up tables of known size, on the search's hot path */

/** A tile's place in the order of `tileIndex`. */
export type TileIndex = number;

/** A set of the numbers on tiles: bit `n` stands for the number `n`. */
export type Numbers = number;

const { tiles: EVERY_TILE, numbers: EVERY_PIP } = DOUBLE_NINE;

export const EVERY_NUMBER: Numbers = (1 << EVERY_PIP.length) - 1;

export const numbersOf = (pips: readonly Pip[]): Numbers => pips.reduce<Numbers>((all, pip) => all | (1 << pip), 0);

export const tileAt = (index: TileIndex): Tile => at(EVERY_TILE, index);

/** The position of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Tiles in a word. The double-six set just fills the first, and a browser keeps integers of this size unboxed. */
const WORD = 28;
/** Tables cover half a word, so two look-ups answer for a whole one. */
const HALF = 14;

const SHOWN = Uint16Array.from(EVERY_TILE, (tile) => numbersOf([high(tile), low(tile)]));
const WEIGHT = Uint8Array.from(EVERY_TILE, weight);

const BIT_COUNT = new Uint8Array(1 << HALF);
for (let bits = 1; bits < BIT_COUNT.length; bits++) BIT_COUNT[bits] = BIT_COUNT[bits >> 1]! + (bits & 1);

const bitCount = (word: number): number => BIT_COUNT[word & 0x3fff]! + BIT_COUNT[word >> 14]!;

export const countNumbers = (numbers: Numbers): number => BIT_COUNT[numbers]!;

/** Fills a table with a value for every half word that begins at tile `first`, adding one tile at a time. */
function byHalfWord<Table extends Uint16Array | Int32Array>(
  table: Table,
  first: TileIndex,
  add: (value: number, shown: Numbers) => number,
): Table {
  for (let bits = 1; bits < table.length; bits++) {
    table[bits] = add(table[bits & (bits - 1)]!, SHOWN[first + lowestBit(bits)] ?? 0);
  }
  return table;
}

const shownTable = (first: TileIndex): Uint16Array =>
  byHalfWord(new Uint16Array(1 << HALF), first, (all, shown) => all | shown);

/** Counts by suit take four bits each, so one integer holds this many: those of the first word's tiles. */
const PACKED_SUITS = 7;

/** A count of one for each of a tile's numbers. */
const packedOnes = (shown: Numbers): number =>
  shown && (1 << (4 * lowestBit(shown))) | (1 << (4 * (31 - Math.clz32(shown))));

const suitsTable = (first: TileIndex): Int32Array =>
  byHalfWord(new Int32Array(1 << HALF), first, (all, shown) => all + packedOnes(shown));

/** For every set of numbers, the tiles that show one of them, in the word that begins at this tile. */
function fittingTable(first: TileIndex): Int32Array {
  const shown = SHOWN.subarray(first, first + WORD);
  const suits = EVERY_PIP.map((pip) => shown.reduce((word, numbers, bit) => word | (((numbers >> pip) & 1) << bit), 0));
  const table = new Int32Array(EVERY_NUMBER + 1);
  for (let numbers = 1; numbers < table.length; numbers++) {
    table[numbers] = table[numbers & (numbers - 1)]! | suits[lowestBit(numbers)]!;
  }
  return table;
}

const SHOWN_0 = shownTable(0);
const SHOWN_1 = shownTable(HALF);
const SHOWN_2 = shownTable(WORD);
const SHOWN_3 = shownTable(WORD + HALF);
const SUITS_0 = suitsTable(0);
const SUITS_1 = suitsTable(HALF);
const FITTING_LOW = fittingTable(0);
const FITTING_HIGH = fittingTable(WORD);

const doublesFrom = (first: TileIndex): number =>
  SHOWN.subarray(first, first + WORD).reduce(
    (word, numbers, bit) => word | (Number(countNumbers(numbers) === 1) << bit),
    0,
  );
const DOUBLES_LOW = doublesFrom(0);
const DOUBLES_HIGH = doublesFrom(WORD);

const shownByLow = (word: number): Numbers => SHOWN_0[word & 0x3fff]! | SHOWN_1[word >> 14]!;
const shownByHigh = (word: number): Numbers => SHOWN_2[word & 0x3fff]! | SHOWN_3[word >> 14]!;

const fittingHigh = (word: number, numbers: Numbers): number => word & FITTING_HIGH[numbers]!;
const countHigh = (word: number, numbers: Numbers): number => bitCount(fittingHigh(word, numbers));

/** How many tiles of a set show each number. `TileSet.countSuits` fills it in. */
export class SuitCounts {
  private packed = 0;
  private high = 0;

  of(pip: number): number {
    const count = pip < PACKED_SUITS ? (this.packed >> (pip << 2)) & 15 : 0;
    return this.high === 0 ? count : count + countHigh(this.high, 1 << pip);
  }

  /** For `TileSet` alone. */
  read(low: number, high: number): void {
    this.packed = SUITS_0[low & 0x3fff]! + SUITS_1[low >> 14]!;
    this.high = high;
  }
}

/** A set that its holder may read but not change. */
export type ReadonlyTileSet = Omit<
  TileSet,
  'add' | 'delete' | 'clear' | 'copy' | 'addAll' | 'deleteAll' | 'keepOnly' | 'deleteFitting'
>;

/**
 * A set of tiles, of any domino set. A tile "fits" some numbers if it shows one of them.
 * The methods that change it, and those that answer with a number, allocate nothing.
 */
export class TileSet {
  private low = 0;
  /** Zero under double-six, where the methods skip it. */
  private high = 0;

  static of(tiles: readonly Tile[]): TileSet {
    return tiles.reduce((set, tile) => set.add(tileIndex(tile)), new TileSet());
  }

  get size(): number {
    return this.high === 0 ? bitCount(this.low) : bitCount(this.low) + bitCount(this.high);
  }

  get isEmpty(): boolean {
    return (this.low | this.high) === 0;
  }

  has(tile: TileIndex): boolean {
    return ((tile < WORD ? this.low >> tile : this.high >> (tile - WORD)) & 1) === 1;
  }

  equals(other: ReadonlyTileSet): boolean {
    return this.low === (other as TileSet).low && this.high === (other as TileSet).high;
  }

  /** How many tiles both sets have. */
  countShared(other: ReadonlyTileSet): number {
    const count = bitCount(this.low & (other as TileSet).low);
    return this.high === 0 ? count : count + bitCount(this.high & (other as TileSet).high);
  }

  hasFitting(numbers: Numbers): boolean {
    return (this.low & FITTING_LOW[numbers]!) !== 0 || (this.high !== 0 && fittingHigh(this.high, numbers) !== 0);
  }

  countFitting(numbers: Numbers): number {
    // The search's hottest line. It is kept this short so that V8 inlines it wherever it is called.
    const { low, high } = this;
    return bitCount(low & FITTING_LOW[numbers]!) + (high && countHigh(high, numbers));
  }

  /** Writes the fitting tiles into `out`, lowest first, and returns how many there are. */
  listFitting(numbers: Numbers, out: Uint8Array): number {
    let count = 0;
    for (let rest = this.low & FITTING_LOW[numbers]!; rest !== 0; rest &= rest - 1) out[count++] = lowestBit(rest);
    if (this.high === 0) return count;
    for (let rest = fittingHigh(this.high, numbers); rest !== 0; rest &= rest - 1)
      out[count++] = WORD + lowestBit(rest);
    return count;
  }

  /** The numbers that the tiles show. */
  numbers(): Numbers {
    return this.high === 0 ? shownByLow(this.low) : shownByLow(this.low) | shownByHigh(this.high);
  }

  /** The numbers that the fitting tiles show, on either half. */
  numbersOfFitting(numbers: Numbers): Numbers {
    const shown = shownByLow(this.low & FITTING_LOW[numbers]!);
    return this.high === 0 ? shown : shown | shownByHigh(fittingHigh(this.high, numbers));
  }

  /** The numbers whose doubles are among the tiles. */
  doubles(): Numbers {
    const shown = shownByLow(this.low & DOUBLES_LOW);
    return this.high === 0 ? shown : shown | shownByHigh(this.high & DOUBLES_HIGH);
  }

  /** Quicker than `countFitting` for many questions about single numbers. */
  countSuits(counts: SuitCounts): void {
    counts.read(this.low, this.high);
  }

  pips(): number {
    let pips = 0;
    for (let rest = this.low; rest !== 0; rest &= rest - 1) pips += WEIGHT[lowestBit(rest)]!;
    for (let rest = this.high; rest !== 0; rest &= rest - 1) pips += WEIGHT[WORD + lowestBit(rest)]!;
    return pips;
  }

  /** Lowest first. */
  indexes(): TileIndex[] {
    const indexes: TileIndex[] = [];
    for (let rest = this.low; rest !== 0; rest &= rest - 1) indexes.push(lowestBit(rest));
    for (let rest = this.high; rest !== 0; rest &= rest - 1) indexes.push(WORD + lowestBit(rest));
    return indexes;
  }

  /** Highest first, as hands are sorted. */
  tiles(): Tile[] {
    return this.indexes().map(tileAt).reverse();
  }

  /** The same text for equal sets, and only for them. */
  key(): string {
    return `${this.low}:${this.high}`;
  }

  clone(): TileSet {
    return new TileSet().copy(this);
  }

  union(other: ReadonlyTileSet): TileSet {
    return this.clone().addAll(other);
  }

  intersection(other: ReadonlyTileSet): TileSet {
    return this.clone().keepOnly(other);
  }

  difference(other: ReadonlyTileSet): TileSet {
    return this.clone().deleteAll(other);
  }

  add(tile: TileIndex): this {
    if (tile < WORD) this.low |= 1 << tile;
    else this.high |= 1 << (tile - WORD);
    return this;
  }

  delete(tile: TileIndex): this {
    if (tile < WORD) this.low &= ~(1 << tile);
    else this.high &= ~(1 << (tile - WORD));
    return this;
  }

  clear(): this {
    this.low = this.high = 0;
    return this;
  }

  copy(from: ReadonlyTileSet): this {
    this.low = (from as TileSet).low;
    this.high = (from as TileSet).high;
    return this;
  }

  addAll(other: ReadonlyTileSet): this {
    this.low |= (other as TileSet).low;
    this.high |= (other as TileSet).high;
    return this;
  }

  deleteAll(other: ReadonlyTileSet): this {
    this.low &= ~(other as TileSet).low;
    this.high &= ~(other as TileSet).high;
    return this;
  }

  keepOnly(other: ReadonlyTileSet): this {
    this.low &= (other as TileSet).low;
    this.high &= (other as TileSet).high;
    return this;
  }

  deleteFitting(numbers: Numbers): this {
    this.low &= ~FITTING_LOW[numbers]!;
    if (this.high !== 0) this.high &= ~FITTING_HIGH[numbers]!;
    return this;
  }
}
