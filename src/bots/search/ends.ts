import { high, isDouble, PIPS, range, tileIndex, tileOf, type Placement, type Rules } from '../../engine';
import { firstOf, maskOf, type TileMask } from '../masks';
import { HIGH, LOW, WEIGHT } from './tables';

/** A placement as one number: the tile's index, the number that joins (or LEAD), and whether it joins a double. */
export type Play = number;

const LEAD = 7;
const ON_DOUBLE = 1 << 8;
const NO_SPINNER = -1;
/** The spinner's long sides are both covered. */
const SPUN = 8;

/** More than any hand can have: every tile by both halves, on a plain end and on a double. */
export const MAX_PLAYS = 112;

export const tileOfPlay = (play: Play): number => play & 31;

/** The number that a play covers. A lead counts as covering its higher one. */
export const coveredBy = (play: Play): number => (((play >> 5) & 7) === LEAD ? HIGH[play & 31]! : (play >> 5) & 7);

const countAt = (packed: number, pip: number): number => (packed >> (pip << 2)) & 15;
const one = (pip: number): number => 1 << (pip << 2);

/** The open ends of a chain, without the chain: the rules never ask which of two equal ends is meant. */
export class Ends {
  /** Four bits for each number: how many tiles could join it. */
  free = 0;
  /** Of those, the sides of its double, where the rules tell them from plain ends. */
  sides = 0;
  /** Bit `n` is set while the number `n` is open. */
  open = 0;
  /** The sum that All Fives scores. */
  count = 0;
  spinner: number = NO_SPINNER;

  private readonly branches: boolean;
  private readonly spins: boolean;
  private readonly counted: boolean;

  constructor(rules: Rules) {
    this.branches = rules.doubles === 'branch';
    this.spins = rules.doubles === 'spinner';
    this.counted = rules.scoring === 'fives';
  }

  copy(from: Ends): void {
    this.free = from.free;
    this.sides = from.sides;
    this.open = from.open;
    this.count = from.count;
    this.spinner = from.spinner;
  }

  add(play: Play): void {
    const tile = play & 31;
    const pip = (play >> 5) & 7;
    const isTwin = HIGH[tile] === LOW[tile];
    if (pip === LEAD) {
      if (isTwin) return this.openDouble(LOW[tile]!, 2);
      this.openPlain(HIGH[tile]!);
      return this.openPlain(LOW[tile]!);
    }
    this.free -= one(pip);
    if (play & ON_DOUBLE) this.coverSide(pip);
    else this.count -= pip;
    if (countAt(this.free, pip) === 0) this.open &= ~(1 << pip);
    if (isTwin) this.openDouble(pip, 1);
    else this.openPlain(WEIGHT[tile]! - pip);
  }

  private openPlain(pip: number): void {
    this.free += one(pip);
    this.open |= 1 << pip;
    this.count += pip;
  }

  private openDouble(pip: number, longSides: number): void {
    this.open |= 1 << pip;
    this.count += 2 * pip;
    this.free += (this.branches ? longSides + 2 : longSides) << (pip << 2);
    const isSpinner = this.spins && this.spinner === NO_SPINNER;
    if (isSpinner) this.spinner = pip;
    if (isSpinner || this.counted) this.sides += longSides << (pip << 2);
  }

  private coverSide(pip: number): void {
    this.sides -= one(pip);
    if (this.spinner === pip + SPUN || countAt(this.sides, pip) > 0) return;
    this.count -= 2 * pip;
    if (this.spinner !== pip) return;
    this.spinner += SPUN;
    this.free += 2 * one(pip);
    if (this.counted) this.sides += 2 * one(pip);
  }

  /** Writes the different plays of these tiles, all of which fit, and returns how many there are. */
  list(tiles: TileMask, plays: Int16Array): number {
    let found = 0;
    for (let rest = tiles; rest; rest &= rest - 1) {
      const tile = firstOf(rest);
      if (this.free === 0) plays[found++] = tile | (LEAD << 5);
      for (let pips = this.open & ((1 << HIGH[tile]!) | (1 << LOW[tile]!)); pips; pips &= pips - 1) {
        const pip = firstOf(pips);
        const sides = countAt(this.sides, pip);
        if (countAt(this.free, pip) > sides) plays[found++] = tile | (pip << 5);
        if (sides > 0) plays[found++] = tile | (pip << 5) | ON_DOUBLE;
      }
    }
    return found;
  }

  /** Equivalent moves give the same play. */
  playOf(move: Placement): Play {
    if (move.kind === 'lead') return tileIndex(move.tile) | (LEAD << 5);
    const onDouble = isDouble(move.target) && countAt(this.sides, high(move.target)) > 0;
    return tileIndex(move.tile) | (move.pip << 5) | (onDouble ? ON_DOUBLE : 0);
  }

  /** The numbers that stay open after any one tile. */
  doublyOpen(): number {
    let bits = ((this.free >> 1) | (this.free >> 2) | (this.free >> 3)) & 0x1111111;
    bits = (bits | (bits >> 3)) & 0x3030303;
    bits = (bits | (bits >> 6)) & 0xf000f;
    return (bits | (bits >> 12)) & 127;
  }

  /** The tiles that would make the count a multiple of five. */
  scoringTiles(): TileMask {
    let tiles = 0;
    for (let pips = this.open; pips; pips &= pips - 1) {
      const pip = firstOf(pips);
      const sides = countAt(this.sides, pip);
      if (countAt(this.free, pip) > sides) tiles |= completing(pip, this.count - pip);
      const lastLongSide = sides === 1 && this.spinner !== pip + SPUN;
      if (sides > 0) tiles |= completing(pip, lastLongSide ? this.count - 2 * pip : this.count);
    }
    return tiles;
  }
}

/** At `pip * 5 + rest`, the tiles that join this number and bring a count of `rest` to a multiple of five. */
const COMPLETING = Int32Array.from(
  PIPS.flatMap((pip) =>
    range(5).map((rest) => {
      const shown = PIPS.filter((other) => (rest + (other === pip ? 2 * pip : other)) % 5 === 0);
      return maskOf(shown.map((other) => tileOf(pip, other)));
    }),
  ),
);

const completing = (pip: number, others: number): TileMask => COMPLETING[pip * 5 + (others % 5)]!;
