import { DOUBLE_SIX, range, tileIndex, tileOf } from '../../engine';
import { EVERY_NUMBER, lowestBit, TileSet, type Numbers } from '../../engine/tile-set';
import type { Board } from '../search/board';
import { HIGH, LOW, STUCK, stuckRow } from '../search/tables';
import { Features, FINISHES, level, tableOf, TILES } from './features';
import type { TrackedBoard } from './tracked-board';
import { LAST_TURNS, NUMBERS, UNDEALT, type Trail } from './trail';

/** By number, the index of its double. */
const DOUBLE_OF = DOUBLE_SIX.numbers.map((pip) => tileIndex(tileOf(pip, pip)));

/** The actor values a play from what the mover may know. It reads no other hand, and of the pile only its size. */
export class ActorFeatures extends Features {
  readonly outputs = 1;

  private readonly unseen = new TileSet();
  /** By turns after the mover, the tiles that a seat may hold. */
  private readonly possible = range(this.players).map(() => new TileSet());
  /** By turns after the mover and by number, what the seat is thought to hold of it. */
  private readonly guesses = new Int32Array(this.players * NUMBERS);
  /** By number, how many of its tiles are unseen. */
  private readonly unseenOf = new Int32Array(NUMBERS);
  private unseenDoubles: Numbers = 0;
  /** The numbers that another seat may hold. */
  private contested: Numbers = 0;
  private pips = 0;

  protected describeShared({ board, trail }: TrackedBoard): void {
    const { unseen } = this;
    const hand = board.hands[board.turn]!;
    unseen.copy(board.held).addAll(board.pile).deleteAll(hand);
    for (let pip = 0; pip < NUMBERS; pip++) this.unseenOf[pip] = unseen.countFitting(1 << pip);
    this.unseenDoubles = unseen.doubles();
    this.pips = hand.pips();
    this.contested = 0;
    for (let offset = 1; offset < this.players; offset++) {
      this.guessHand(board, trail, offset);
      this.oneOf(LAST_TURNS, trail.lastTurn(this.seatAt(board.turn, offset)));
    }
    const count = unseen.listFitting(EVERY_NUMBER, this.listed);
    for (let index = 0; index < count; index++) {
      const tile = this.listed[index]!;
      this.add(tile * 8 + (this.isDuel ? this.doubtOf(board, trail, tile) : this.holdersOf(tile)));
    }
    this.endGroup(TILES * 8);
  }

  private guessHand(board: Board, trail: Trail, offset: number): void {
    const seat = this.seatAt(board.turn, offset);
    const possible = this.possible[offset]!.copy(this.unseen);
    for (let pip = 0; pip < NUMBERS; pip++) if (trail.mayHold(seat, pip) === 0) possible.deleteFitting(1 << pip);
    if (trail.mayHold(seat, UNDEALT) === 0) {
      for (let pips = trail.undealt; pips; pips &= pips - 1) possible.delete(DOUBLE_OF[lowestBit(pips)]!);
    }
    this.contested |= possible.numbers();
    const size = Math.max(1, possible.size);
    for (let pip = 0; pip < NUMBERS; pip++) {
      // In halves of a tile, rounded up, so that 0 is a certain lack.
      const expected = ((2 * trail.mayHold(seat, pip) * possible.countFitting(1 << pip) + size - 1) / size) | 0;
      const habits = level(trail.passedOver(seat, pip), 3) * 2 + level(trail.shown(seat, pip), 2);
      this.guesses[offset * NUMBERS + pip] = level(expected, 6) * 6 + habits;
    }
  }

  /** Why the one opponent is unlikely to hold a tile: it cannot, few of its tiles can be it, or it did not play it. */
  private doubtOf(board: Board, trail: Trail, tile: number): number {
    if (!this.possible[1]!.has(tile)) return 0;
    const seat = this.seatAt(board.turn, 1);
    const high = HIGH[tile]!;
    const low = LOW[tile]!;
    const declined = Math.max(
      trail.passedOver(seat, high) + trail.covered(seat, high),
      trail.passedOver(seat, low) + trail.covered(seat, low),
    );
    const isNarrowed = Math.min(trail.mayHold(seat, high), trail.mayHold(seat, low)) < board.sizes[seat]!;
    return isNarrowed ? 5 + level(declined, 3) : 1 + level(declined, 4);
  }

  /** A bit for each of the three other seats that may hold a tile. */
  private holdersOf(tile: number): number {
    const { possible } = this;
    return Number(possible[1]!.has(tile)) + 2 * Number(possible[2]!.has(tile)) + 4 * Number(possible[3]!.has(tile));
  }

  protected describePlay({ board, trail }: TrackedBoard): void {
    const { after, kept, covered, shown, endLevels } = this;
    const { open } = after;
    const keptDoubles = kept.doubles();
    const codes = endLevels * 4 * 6 * 3;
    // Each number has features of its own. Those of its part in the play are the same for all, and are learned sooner.
    for (let pip = 0; pip < NUMBERS; pip++) {
      const ends = level(after.placesOf(pip), endLevels);
      const own = kept.countFitting(1 << pip);
      const double = ((keptDoubles >> pip) & 1) + 2 * ((this.unseenDoubles >> pip) & 1);
      const code = ((ends * 4 + level(own, 4)) * 6 + level(this.unseenOf[pip]!, 6)) * 3 + double;
      this.add((2 + pip) * codes + code);
      if (pip === shown) this.add(code);
      else if (pip === covered) this.add(codes + code);
      if (ends === 0) continue;
      for (let offset = 1; offset < this.players; offset++) {
        const stake = ((offset - 1) * 2 + level(ends - 1, 2)) * 3 + level(own, 3);
        this.add((2 + NUMBERS) * codes + stake * 36 + this.guesses[offset * NUMBERS + pip]!);
      }
    }
    this.endGroup((2 + NUMBERS) * codes + (this.players - 1) * 6 * 36);

    const size = Math.max(0, board.sizes[board.turn]! - 1);
    const playable = level(kept.countFitting(open), 4);
    const safe = level(kept.countFitting(after.doublyOpen | (open & ~this.contested)), 4);
    const nextSize = board.sizes[this.seatAt(board.turn, 1)]!;
    this.oneOf(7 * 4 * 4, (level(size, 7) * 4 + playable) * 4 + safe);
    this.oneOf(7 * 4, level(size, 7) * 4 + level(Math.max(0, this.stranded(kept, size, open)), 4));
    this.oneOf(20 * 4, level((this.pips - covered - shown) >> 1, 20) * 4 + level(nextSize >> 1, 4));
    for (let offset = 1; offset < this.players; offset++) {
      const held = level(board.sizes[this.seatAt(board.turn, offset)]!, 5);
      const stuck = this.stuckLevel(board, trail, offset);
      this.oneOf(9 * 5 * 2, (stuck * 5 + held) * 2 + level(playable, 2));
    }
    // The fewer unseen tiles fit, the more a seat that is stuck must draw, and the nearer is a block.
    const outside = this.isDuel ? level((board.pile.size + 2) >> 2, 4) : tableOf(board);
    this.oneOf(8 * 4 * 3, (level(this.unseen.countFitting(open), 8) * 4 + outside) * 3 + level(playable, 3));
  }

  protected describeFinishes(board: Board): void {
    this.oneOf(2 * FINISHES, tableOf(board) * FINISHES + this.finishOf(this.kept));
    for (let offset = 1; offset < this.players; offset++) {
      const held = level(board.sizes[this.seatAt(board.turn, offset)]!, 3);
      const fitsBothEnds = this.fitsBothEnds(this.possible[offset]!);
      this.oneOf(2 * 3 * 2, (tableOf(board) * 3 + held) * 2 + fitsBothEnds);
    }
  }

  /** The chance that a seat has no tile for the ends after the play, in eighths. */
  private stuckLevel(board: Board, trail: Trail, offset: number): number {
    const { open } = this.after;
    const seat = this.seatAt(board.turn, offset);
    const possible = this.possible[offset]!;
    const { size } = possible;
    let tiles = 0;
    for (let pips = open; pips; pips &= pips - 1) tiles = Math.max(tiles, trail.mayHold(seat, lowestBit(pips)));
    return (8 * STUCK[stuckRow(size, Math.min(size, tiles)) + possible.countFitting(open)]!) | 0;
  }
}
