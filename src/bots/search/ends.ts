import { DOUBLE_NINE, high, isDouble, range, tileIndex, tileOf, type Placement, type Rules } from '../../engine';
import {
  EVERY_NUMBER,
  lowestBit,
  TileSet,
  type Numbers,
  type ReadonlyTileSet,
  type TileIndex,
} from '../../engine/tile-set';
import { HIGH, isZero, LOW, WEIGHT } from './tables';

/** A placement as one number. Bits 0 to 5: the tile. Bits 6 to 9: the number that joins, or LEAD. Bit 10: ON_DOUBLE. */
export type Play = number;

const LEAD = 15;
const ON_DOUBLE = 1 << 10;
const NO_SPINNER = -1;

/** More than any hand can have: every tile by both halves, on a plain end and on a double. */
export const MAX_PLAYS: number = 4 * DOUBLE_NINE.tiles.length;

export const tileOfPlay = (play: Play): TileIndex => play & 63;

const pipOfPlay = (play: Play): number => (play >> 6) & 15;

/** The number that a play covers. A lead counts as covering its higher one. */
export const coveredBy = (play: Play): number => (pipOfPlay(play) === LEAD ? HIGH[play & 63]! : pipOfPlay(play));

/** Counts are packed into one integer, three bits for each number. */
const countAt = (packed: number, pip: number): number => (packed >> (3 * pip)) & 7;
const one = (pip: number): number => 1 << (3 * pip);

/** Scratch space for `list`. */
const FITTING = new Uint8Array(DOUBLE_NINE.tiles.length);

/** The open ends of a chain, without the chain: the rules never ask which of two equal ends is meant. */
export class Ends {
  /** The numbers that a tile can join. None before the lead. */
  open: Numbers = 0;
  /** The numbers that are open more than once, and so stay open after any one tile. */
  doublyOpen: Numbers = 0;
  /** The sum of the ends, where it scores. Other games do not keep it up. */
  count = 0;

  /** Packed: the open places beyond a number's first. Seven is the most, with double-six and `branch`. */
  private spare = 0;
  /** Packed: the open places that are sides of the number's double, where the rules tell them from plain ends. */
  private sides = 0;
  private spinner: number = NO_SPINNER;
  /** Both long sides of the spinner are covered, so its short ends have opened. */
  private isSpun = false;

  /** The places that a double opens beyond its long sides. */
  private readonly extraPlaces: number;
  /** Whether the rules tell the side of a double from a plain end. */
  private readonly tellsSides: boolean;
  private readonly spins: boolean;
  private readonly counted: boolean;

  constructor(rules: Rules) {
    this.extraPlaces = rules.doubles === 'branch' ? 2 : 0;
    this.spins = rules.doubles === 'spinner';
    this.counted = rules.scoring === 'fives' || rules.scoring === 'fives-and-threes';
    this.tellsSides = this.spins || this.counted;
  }

  copy(from: Ends): void {
    this.open = from.open;
    this.doublyOpen = from.doublyOpen;
    this.count = from.count;
    this.spare = from.spare;
    this.sides = from.sides;
    this.spinner = from.spinner;
    this.isSpun = from.isSpun;
  }

  /** How many tiles could join this number now. */
  placesOf(pip: number): number {
    return ((this.open >> pip) & 1) + countAt(this.spare, pip);
  }

  /** The numbers of which a tile must show one to be placed. */
  wanted(): Numbers {
    return this.open === 0 ? EVERY_NUMBER : this.open;
  }

  /** Becomes what the ends `before`, which may be these very ones, are after a play. */
  follow(before: Ends, play: Play): void {
    if (before.open === 0) return this.lead(before, tileOfPlay(play));
    // One place closes, and one opens, or three for a double that branches. Arithmetic stands in for branches.
    const pip = pipOfPlay(play);
    const shown = WEIGHT[tileOfPlay(play)]! - pip;
    const spareAtPip = countAt(before.spare, pip);
    const wasLast = isZero(spareAtPip);
    const open = before.open ^ (wasLast << pip);
    const added = ((open >> shown) & 1) + this.extraPlaces * isZero(shown ^ pip);
    this.spare = before.spare - ((1 - wasLast) << (3 * pip)) + (added << (3 * shown));
    this.doublyOpen = (before.doublyOpen ^ (isZero(spareAtPip ^ 1) << pip)) | ((1 - isZero(added)) << shown);
    this.open = open | (1 << shown);
    if (this.tellsSides) this.followSides(before, play, shown);
  }

  private followSides(before: Ends, play: Play, shown: number): void {
    const pip = pipOfPlay(play);
    this.count = before.count + shown;
    this.sides = before.sides;
    this.spinner = before.spinner;
    this.isSpun = before.isSpun;
    if (play & ON_DOUBLE) this.coverSide(pip);
    else if (shown === pip) this.addSides(pip, 1);
    else this.count -= pip;
  }

  private lead(before: Ends, tile: TileIndex): void {
    const pip = LOW[tile]!;
    this.copy(before);
    this.open = (1 << HIGH[tile]!) | (1 << pip);
    this.count = WEIGHT[tile]!;
    if (HIGH[tile] !== pip) return;
    this.doublyOpen = this.open;
    this.spare = (1 + this.extraPlaces) * one(pip);
    this.addSides(pip, 2);
  }

  private addSides(pip: number, longSides: number): void {
    const isSpinner = this.spins && this.spinner === NO_SPINNER;
    if (isSpinner) this.spinner = pip;
    if (isSpinner || this.counted) this.sides += longSides * one(pip);
  }

  private coverSide(pip: number): void {
    this.sides -= one(pip);
    if (this.hasShortEnds(pip) || countAt(this.sides, pip) > 0) return;
    this.count -= 2 * pip;
    if (this.spinner !== pip) return;
    this.isSpun = true;
    this.spare += (1 + ((this.open >> pip) & 1)) * one(pip);
    this.open |= 1 << pip;
    this.doublyOpen |= 1 << pip;
    if (this.counted) this.sides += 2 * one(pip);
  }

  private hasShortEnds(pip: number): boolean {
    return this.isSpun && this.spinner === pip;
  }

  /** Writes the different plays that these tiles have, lowest tile first, and returns how many there are. */
  list(tiles: ReadonlyTileSet, plays: Int16Array): number {
    const { open, sides } = this;
    const count = tiles.listFitting(this.wanted(), FITTING);
    let found = 0;
    for (let index = 0; index < count; index++) {
      const tile = FITTING[index]!;
      const lower = LOW[tile]!;
      const higher = HIGH[tile]!;
      if (open === 0) plays[found++] = tile | (LEAD << 6);
      else if (sides === 0 || countAt(sides, lower) + countAt(sides, higher) === 0) {
        // Each half is written, and counts only if it is open. That is quicker than a branch that cannot be predicted.
        plays[found] = tile | (lower << 6);
        found += (open >> lower) & 1;
        plays[found] = tile | (higher << 6);
        found += ((open & ~(1 << lower)) >> higher) & 1;
      } else {
        found = this.listBySides(tile, lower, plays, found);
        if (higher !== lower) found = this.listBySides(tile, higher, plays, found);
      }
    }
    return found;
  }

  /** Writes the plays of a tile on one number, if that is open: on a plain end, and on the side of a double. */
  private listBySides(tile: TileIndex, pip: number, plays: Int16Array, found: number): number {
    const sides = countAt(this.sides, pip);
    plays[found] = tile | (pip << 6);
    found += 1 - isZero(this.placesOf(pip) - sides);
    plays[found] = tile | (pip << 6) | ON_DOUBLE;
    return found + 1 - isZero(sides);
  }

  /** Equivalent moves give the same play. */
  playOf(move: Placement): Play {
    if (move.kind === 'lead') return tileIndex(move.tile) | (LEAD << 6);
    const onDouble = isDouble(move.target) && countAt(this.sides, high(move.target)) > 0;
    return tileIndex(move.tile) | (move.pip << 6) | (onDouble ? ON_DOUBLE : 0);
  }

  /** Fills `tiles` with those of any set that would make the count a multiple of five. */
  scoringTiles(tiles: TileSet): TileSet {
    tiles.clear();
    for (let pips = this.open; pips; pips &= pips - 1) {
      const pip = lowestBit(pips);
      const sides = countAt(this.sides, pip);
      if (countAt(this.spare, pip) >= sides) tiles.addAll(completing(pip, this.count - pip));
      const lastLongSide = sides === 1 && !this.hasShortEnds(pip);
      if (sides > 0) tiles.addAll(completing(pip, lastLongSide ? this.count - 2 * pip : this.count));
    }
    return tiles;
  }
}

/** At `pip * 5 + rest`, the tiles that join this number and bring a count of `rest` to a multiple of five. */
const COMPLETING = DOUBLE_NINE.numbers.flatMap((pip) =>
  range(5).map((rest) => {
    const shown = DOUBLE_NINE.numbers.filter((other) => (rest + (other === pip ? 2 * pip : other)) % 5 === 0);
    return TileSet.of(shown.map((other) => tileOf(pip, other)));
  }),
);

const completing = (pip: number, others: number): ReadonlyTileSet => COMPLETING[pip * 5 + (others % 5)]!;
