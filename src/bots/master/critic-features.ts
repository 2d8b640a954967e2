import type { Numbers } from '../../engine/tile-set';
import type { Board } from '../search/board';
import { Features, FINISHES, level, tableOf } from './features';
import { FORECAST_OUTPUTS } from './forecast';
import type { TrackedBoard } from './tracked-board';
import { NUMBERS } from './trail';

/** A lead in pips as one of 15 levels, which are finest where a block is close. */
function leadLevel(lead: number): number {
  const size = Math.abs(lead);
  return 7 + Math.sign(lead) * (size === 0 ? 0 : size < 3 ? 1 : size < 6 ? 2 : level(2 + ((size / 6) | 0), 8));
}

/** The critic values a play with every hand in sight, but not the pile's order. In play it sees only imagined deals. */
export class CriticFeatures extends Features {
  readonly outputs: number = FORECAST_OUTPUTS;

  /** Besides the mover, tiles lie with the opponent and in the pile, or with the three other seats. */
  private readonly holders = this.isDuel ? 2 : 3;
  /** By number, how its tiles are spread over those holders, and which of them has its double, counted from 2. */
  private readonly spreads = new Int32Array(NUMBERS);
  private readonly doubleHolders = new Int32Array(NUMBERS);
  /** By turns after the mover. */
  private readonly pips = new Int32Array(this.players);

  protected describeShared({ board }: TrackedBoard): void {
    const { spreads, doubleHolders } = this;
    for (let pip = 0; pip < NUMBERS; pip++) spreads[pip] = doubleHolders[pip] = 0;
    for (let holder = 1; holder <= this.holders; holder++) {
      const tiles = holder < this.players ? board.hands[this.seatAt(board.turn, holder)]! : board.pile;
      const doubles: Numbers = tiles.doubles();
      this.tilesOf(tiles);
      for (let pip = 0; pip < NUMBERS; pip++) {
        spreads[pip] = spreads[pip]! * 3 + level(tiles.countFitting(1 << pip), 3);
        if ((doubles >> pip) & 1) doubleHolders[pip] = 1 + holder;
      }
    }
    for (let offset = 0; offset < this.players; offset++) {
      this.pips[offset] = board.hands[this.seatAt(board.turn, offset)]!.pips();
      if (offset > 0) this.oneOf(24, level(this.pips[offset]! >> 1, 24));
    }
  }

  protected describePlay({ board }: TrackedBoard): void {
    this.describeNumbers();
    const { kept, after, pips } = this;
    const { open, doublyOpen } = after;
    let able = 0;
    let fitting = 0;
    for (let offset = 0; offset < this.players; offset++) {
      const seat = this.seatAt(board.turn, offset);
      const hand = offset === 0 ? kept : board.hands[seat]!;
      const size = Math.max(0, board.sizes[seat]! - Number(offset === 0));
      const playable = hand.countFitting(open);
      const mobility = level(playable, 4) * 2 + Number(hand.hasFitting(doublyOpen));
      this.oneOf(
        7 * 8 * 3,
        (level(size, 7) * 8 + mobility) * 3 + level(Math.max(0, this.stranded(hand, size, open)), 3),
      );
      able = 2 * able + level(playable, 2);
      fitting += playable;
    }
    const own = pips[0]! - this.covered - this.shown;
    this.oneOf(24, level(own >> 1, 24));
    if (this.isDuel) this.describeDraws(board, able);
    else this.oneOf(16 * 2, able * 2 + tableOf(board));
    this.oneOf(15 * 4 * 2, (leadLevel(this.leadInBlock(board, own)) * 4 + level(fitting >> 1, 4)) * 2 + tableOf(board));
  }

  protected describeFinishes(board: Board): void {
    for (let offset = 0; offset < this.players; offset++) {
      const hand = offset === 0 ? this.kept : board.hands[this.seatAt(board.turn, offset)]!;
      this.oneOf(2 * FINISHES, tableOf(board) * FINISHES + this.finishOf(hand));
    }
  }

  private describeNumbers(): void {
    const { kept, after, endLevels, isDuel } = this;
    const keptDoubles = kept.doubles();
    const spreads = isDuel ? 9 : 27;
    const plain = endLevels * 3 * spreads;
    const full = plain * (2 + this.holders);
    // At a table of four, a number's own features leave its double out, or there would be too many.
    const each = isDuel ? full : plain;
    for (let pip = 0; pip < NUMBERS; pip++) {
      const ends = level(after.placesOf(pip), endLevels);
      const code = (ends * 3 + level(kept.countFitting(1 << pip), 3)) * spreads + this.spreads[pip]!;
      const withDouble = code + plain * (this.doubleHolders[pip]! + ((keptDoubles >> pip) & 1));
      this.add(full + pip * each + (isDuel ? withDouble : code));
      if (ends > 0) this.add(withDouble);
    }
    this.endGroup(full + NUMBERS * each);
  }

  private describeDraws({ pile }: Board, able: number): void {
    const fitting = level(pile.countFitting(this.after.open), 6);
    this.oneOf(4 * 6 * 8, (able * 6 + fitting) * 8 + level((pile.size + 1) >> 1, 8));
  }

  /** By how many pips the mover's side would win a block, if the mover keeps this many. */
  private leadInBlock({ rules }: Board, own: number): number {
    const { pips } = this;
    if (this.isDuel) return pips[1]! - own;
    if (rules.block === 'lightest-hand') return Math.min(pips[1]!, pips[3]!) - Math.min(own, pips[2]!);
    return pips[1]! + pips[3]! - own - pips[2]!;
  }
}
