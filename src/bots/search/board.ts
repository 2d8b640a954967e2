import { sideCount, type Rules, type Seat } from '../../engine';
import { ALL_TILES, countOf, FITTING, type TileMask } from '../masks';
import { Ends, tileOfPlay, type Play } from './ends';
import { DOUBLES, pipsIn } from './tables';

const zeros = (length: number): number[] => [0, 0, 0, 0, 0, 0].slice(0, length);

/** A round as bit masks, changed in place. It follows the same rules as the engine, and allocates nothing in play. */
export class Board {
  readonly rules: Rules;
  readonly players: number;
  readonly sides: number;
  /** The totals before this round. */
  readonly scores: readonly number[];
  readonly ends: Ends;
  readonly hands: TileMask[];
  /** By seat, the tiles that all have seen it lack. */
  readonly lacking: TileMask[];
  /** By side, what the round has added. */
  readonly points: number[];
  table: TileMask = 0;
  pile: TileMask = 0;
  turn: Seat = 0;
  hasDrawn = false;
  /** Bit `n` is set if side `n` won. Zero while the round goes on. */
  winners = 0;

  readonly fives: boolean;
  readonly ownPips: boolean;
  private readonly draws: boolean;
  private readonly drawsOne: boolean;

  constructor(rules: Rules, scores: readonly number[]) {
    this.rules = rules;
    this.players = rules.players;
    this.sides = sideCount(rules);
    this.scores = scores;
    this.ends = new Ends(rules);
    this.hands = zeros(this.players);
    this.lacking = zeros(this.players);
    this.points = zeros(this.sides);
    this.fives = rules.scoring === 'fives';
    this.ownPips = rules.scoring === 'own-pips';
    this.draws = rules.draw !== 'none';
    this.drawsOne = rules.draw === 'one';
  }

  copy(from: Board): this {
    this.ends.copy(from.ends);
    for (let seat = 0; seat < this.players; seat++) {
      this.hands[seat] = from.hands[seat]!;
      this.lacking[seat] = from.lacking[seat]!;
    }
    for (let side = 0; side < this.sides; side++) this.points[side] = from.points[side]!;
    this.table = from.table;
    this.pile = from.pile;
    this.turn = from.turn;
    this.hasDrawn = from.hasDrawn;
    this.winners = from.winners;
    return this;
  }

  clone(): Board {
    return new Board(this.rules, this.scores).copy(this);
  }

  sideOf(seat: Seat): number {
    return seat < this.sides ? seat : seat - this.sides;
  }

  /** The tiles that the seat on turn can place. */
  playable(): TileMask {
    return this.hands[this.turn]! & (this.table === 0 ? ALL_TILES : FITTING[this.ends.open]!);
  }

  pileIsOpen(): boolean {
    return this.draws && this.pile !== 0;
  }

  /** Whether a seat that cannot place draws, and does not pass. */
  mayDraw(): boolean {
    return this.pileIsOpen() && !(this.drawsOne && this.hasDrawn);
  }

  isBlocked(): boolean {
    return !this.pileIsOpen() && (FITTING[this.ends.open]! & ~this.table & ~this.pile) === 0;
  }

  place(play: Play): void {
    const { turn, ends } = this;
    const tile = 1 << tileOfPlay(play);
    const hand = this.hands[turn]! ^ tile;
    this.hands[turn] = hand;
    this.table |= tile;
    this.hasDrawn = false;
    ends.add(play);

    if (this.fives && ends.count % 5 === 0 && this.scoreCount()) return;
    if (hand === 0) return this.finish(1 << this.sideOf(turn));
    if (this.isBlocked()) return this.finish(this.lightestSides());
    if (this.rules.playAgain && tile & DOUBLES) {
      if (hand & FITTING[ends.open]!) return;
      this.lacking[turn]! |= FITTING[ends.open]!;
    }
    this.turn = turn + 1 === this.players ? 0 : turn + 1;
  }

  draw(tile: number): void {
    const fits = FITTING[this.ends.open]!;
    this.hands[this.turn]! |= 1 << tile;
    this.pile ^= 1 << tile;
    this.hasDrawn = true;
    // A drawn tile that fits is placed at once. One that stays is not bound by earlier lacks.
    this.lacking[this.turn] = fits & (1 << tile) ? this.lacking[this.turn]! | fits : fits;
    if (this.isBlocked()) this.finish(this.lightestSides());
  }

  pass(): void {
    this.lacking[this.turn]! |= FITTING[this.ends.open]!;
    this.hasDrawn = false;
    this.turn = this.turn + 1 === this.players ? 0 : this.turn + 1;
  }

  /** By how many points this round has favoured a side over the mean of the others. */
  edgeOf(side: number): number {
    let others = 0;
    for (let other = 0; other < this.sides; other++) if (other !== side) others += this.points[other]!;
    const surplus = this.points[side]! - others / (this.sides - 1);
    return this.ownPips ? -surplus : surplus;
  }

  /** Scores the ends, and says whether that reached the target. */
  private scoreCount(): boolean {
    const side = this.sideOf(this.turn);
    this.points[side]! += this.ends.count;
    if (this.ends.count > 0 && this.scores[side]! + this.points[side]! >= this.rules.target) this.winners = 1 << side;
    return this.winners !== 0;
  }

  private tilesOf(side: number): TileMask {
    return this.sides === this.players ? this.hands[side]! : this.hands[side]! | this.hands[side + 2]!;
  }

  private lightestSides(): number {
    let sides = 0;
    for (let side = 0, fewest = 999; side < this.sides; side++) {
      const pips = pipsIn(this.tilesOf(side));
      if (pips < fewest) sides = 0;
      if (pips > fewest) continue;
      fewest = pips;
      sides |= 1 << side;
    }
    return sides;
  }

  private finish(winners: number): void {
    this.winners = winners;
    let taken = 0;
    let winner = 0;
    for (let side = 0; side < this.sides; side++) {
      if (winners & (1 << side)) winner = side;
      else if (this.ownPips) this.points[side] = pipsIn(this.tilesOf(side));
      else taken += pipsIn(this.tilesOf(side));
    }
    if (!this.ownPips && countOf(winners) === 1)
      this.points[winner]! += this.fives ? taken + 2 - ((taken + 2) % 5) : taken;
  }
}
