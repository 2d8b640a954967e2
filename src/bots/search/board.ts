import {
  fivesAndThreesIn,
  isPlacement,
  setOf,
  sideCount,
  tileIndex,
  type Round,
  type Rules,
  type Seat,
  type Side,
} from '../../engine';
import { TileSet, type Numbers, type ReadonlyTileSet, type TileIndex } from '../../engine/tile-set';
import { Ends, tileOfPlay, type Play } from './ends';
import { HIGH, LOW, WEIGHT } from './tables';

const PRIZES = [100, 75, 50, 25];

const zeros = (length: number): number[] => [0, 0, 0, 0, 0, 0].slice(0, length);

/**
 * The search's fast copy of the engine's rules: one round, changed in place, with no allocation in play.
 * A test holds the two to the same results under all options.
 */
export class Board {
  readonly rules: Rules;
  readonly players: number;
  readonly sides: number;
  /** Counted from 0. */
  readonly round: number;
  /** The totals before this round. */
  readonly scores: readonly number[];
  /** The points put aside before this round. */
  readonly carried: number;
  readonly ends: Ends;
  /** By seat. Change them with `deal`, `setHands` and the moves, which keep `held` and `sizes` in step. */
  readonly hands: readonly TileSet[];
  /** By seat, how many tiles it holds. */
  readonly sizes: number[];
  /** The tiles of all the hands together. */
  readonly held = new TileSet();
  readonly pile = new TileSet();
  /** By seat, the numbers that all have seen it lack. */
  readonly lacking: Numbers[];
  /** By side, what the round has added. */
  readonly points: number[];
  /** How many tiles lie on the table. */
  laid = 0;
  /** Passes since the last tile. */
  passes = 0;
  turn: Seat = 0;
  hasDrawn = false;
  /** Bit `n` is set if side `n` won. Zero while the round goes on. */
  winners = 0;

  readonly fives: boolean;
  readonly fivesAndThrees: boolean;
  readonly ownPips: boolean;
  readonly paysPasses: boolean;
  readonly openHands: boolean;
  private readonly draws: boolean;
  private readonly drawsOne: boolean;
  private readonly playAgain: boolean;
  private readonly reserve: number;
  private readonly loneBlank: number;

  constructor(rules: Rules, round: number, scores: readonly number[], carried: number) {
    this.carried = carried;
    this.rules = rules;
    this.players = rules.players;
    this.sides = sideCount(rules);
    this.round = round;
    this.scores = scores;
    this.ends = new Ends(rules);
    this.sizes = zeros(this.players);
    this.hands = this.sizes.map(() => new TileSet());
    this.lacking = zeros(this.players);
    this.points = zeros(this.sides);
    this.fives = rules.scoring === 'fives';
    this.fivesAndThrees = rules.scoring === 'fives-and-threes';
    this.ownPips = rules.scoring === 'own-pips';
    this.paysPasses = rules.openingPass > 0 || rules.passAround > 0;
    this.openHands = rules.openHands;
    this.draws = rules.draw !== 'none';
    this.drawsOne = rules.draw === 'one';
    this.playAgain = rules.playAgain;
    this.reserve = rules.reserve;
    this.loneBlank = rules.loneBlank;
  }

  copy(from: Board): this {
    this.ends.copy(from.ends);
    for (let seat = 0; seat < this.players; seat++) {
      this.hands[seat]!.copy(from.hands[seat]!);
      this.sizes[seat] = from.sizes[seat]!;
      this.lacking[seat] = from.lacking[seat]!;
    }
    for (let side = 0; side < this.sides; side++) this.points[side] = from.points[side]!;
    this.held.copy(from.held);
    this.pile.copy(from.pile);
    this.laid = from.laid;
    this.passes = from.passes;
    this.turn = from.turn;
    this.hasDrawn = from.hasDrawn;
    this.winners = from.winners;
    return this;
  }

  clone(): Board {
    return new Board(this.rules, this.round, this.scores, this.carried).copy(this);
  }

  /**
   * Shares out the tiles that are not on the table anew. The first tiles of `order` go to their `owners`, unless they
   * have been placed since, and the rest are the pile.
   */
  deal(order: Uint8Array, owners: Uint8Array): void {
    const { hands } = this;
    for (let seat = 0; seat < this.players; seat++) hands[seat]!.clear();
    for (let slot = 0; slot < owners.length; slot++) hands[owners[slot]!]!.add(order[slot]!);
    this.takeHandsFromPile();
  }

  /** Gives the seats these hands. The other tiles that are not on the table are the pile. */
  setHands(hands: readonly ReadonlyTileSet[]): void {
    for (let seat = 0; seat < this.players; seat++) this.hands[seat]!.copy(hands[seat]!);
    this.takeHandsFromPile();
  }

  private takeHandsFromPile(): void {
    const { hands, held, pile } = this;
    pile.addAll(held);
    held.clear();
    for (let seat = 0; seat < this.players; seat++) {
      held.addAll(hands[seat]!.keepOnly(pile));
      this.sizes[seat] = hands[seat]!.size;
    }
    pile.deleteAll(held);
  }

  sideOf(seat: Seat): Side {
    return seat < this.sides ? seat : seat - this.sides;
  }

  seatAfter(seat: Seat): Seat {
    return seat + 1 === this.players ? 0 : seat + 1;
  }

  /** Writes the different plays of the seat on turn, and returns how many there are. */
  listPlays(plays: Int16Array): number {
    return this.ends.list(this.hands[this.turn]!, plays);
  }

  canPlace(): boolean {
    return this.hands[this.turn]!.hasFitting(this.ends.wanted());
  }

  pileIsOpen(): boolean {
    return this.draws && (this.reserve === 0 ? !this.pile.isEmpty : this.pile.size > this.reserve);
  }

  /** Whether a seat that cannot place draws, and does not pass. */
  mayDraw(): boolean {
    return this.pileIsOpen() && !(this.drawsOne && this.hasDrawn);
  }

  isBlocked(): boolean {
    return !this.pileIsOpen() && !this.held.hasFitting(this.ends.open);
  }

  place(play: Play): void {
    const { turn, ends } = this;
    const tile = tileOfPlay(play);
    const openBefore = ends.open;
    const hand = this.hands[turn]!.delete(tile);
    const left = --this.sizes[turn]!;
    this.held.delete(tile);
    this.laid++;
    this.passes = 0;
    this.hasDrawn = false;
    ends.follow(ends, play);

    if (this.fives && ends.count % 5 === 0 && this.scoreCount()) return;
    if (this.fivesAndThrees && this.peg(left === 0)) return;
    if (left === 0) return this.goOut(tile, openBefore);
    if (this.isBlocked()) return this.block();
    if (this.playAgain && HIGH[tile] === LOW[tile]) {
      if (hand.hasFitting(ends.open)) return;
      this.lacking[turn]! |= ends.open;
    }
    this.turn = this.seatAfter(turn);
  }

  draw(tile: TileIndex): void {
    const { turn } = this;
    const { open } = this.ends;
    const hand = this.hands[turn]!.add(tile);
    this.sizes[turn]!++;
    this.held.add(tile);
    this.pile.delete(tile);
    this.hasDrawn = true;
    // A drawn tile that fits is placed at once. One that stays is not bound by earlier lacks.
    this.lacking[turn] = hand.hasFitting(open) ? this.lacking[turn]! | open : open;
    if (this.isBlocked()) this.block();
  }

  pass(): void {
    this.lacking[this.turn]! |= this.ends.open;
    this.hasDrawn = false;
    this.passes++;
    if (this.paysPasses) this.scorePass();
    this.turn = this.seatAfter(this.turn);
  }

  /** By how many points this round has favoured a side over the mean of the others. */
  edgeOf(side: Side): number {
    let others = 0;
    for (let other = 0; other < this.sides; other++) if (other !== side) others += this.points[other]!;
    const surplus = this.points[side]! - others / (this.sides - 1);
    return this.ownPips ? -surplus : surplus;
  }

  /** What a count or a round's sum is worth to a side, which may still have to get in. */
  afterEntry(side: Side, points: number): number {
    return points < this.rules.entry && this.scores[side]! + this.points[side]! === 0 ? 0 : points;
  }

  /** What the starter's side gets if the second move is a pass, once the lead has left these ends. */
  openingPassPoints(ends: Ends): number {
    return ends.doublyOpen === 0 ? 2 * this.rules.openingPass : this.rules.openingPass;
  }

  /** What a tile that leaves this count scores in Fives and Threes. One that would pass the target scores nothing. */
  pegsFor(side: Side, count: number, isLast: boolean): number {
    const points = fivesAndThreesIn(count) + Number(isLast);
    return this.scores[side]! + this.points[side]! + points > this.rules.target ? 0 : points;
  }

  /** Says whether that reached the target. */
  private peg(isLast: boolean): boolean {
    const side = this.sideOf(this.turn);
    this.points[side]! += this.pegsFor(side, this.ends.count, isLast);
    if (this.scores[side]! + this.points[side]! === this.rules.target) this.winners = 1 << side;
    return this.winners !== 0;
  }

  /** Scores the ends, and says whether that reached the target. */
  private scoreCount(): boolean {
    const side = this.sideOf(this.turn);
    const points = this.afterEntry(side, this.ends.count);
    this.points[side]! += points;
    if (points > 0 && this.scores[side]! + this.points[side]! >= this.rules.target) this.winners = 1 << side;
    return this.winners !== 0;
  }

  private scorePass(): void {
    const placer = this.sideOf((this.turn + this.players - this.passes) % this.players);
    if (this.laid === 1 && this.passes === 1) this.points[placer]! += this.openingPassPoints(this.ends);
    if (this.passes === this.players - 1) this.points[placer]! += this.rules.passAround;
  }

  private goOut(tile: TileIndex, openBefore: Numbers): void {
    const side = this.sideOf(this.turn);
    const fitsBothEnds = HIGH[tile] !== LOW[tile] && openBefore === ((1 << HIGH[tile]!) | (1 << LOW[tile]!));
    if (fitsBothEnds) this.points[side]! += this.rules.capicua;
    if (WEIGHT[tile] === 0) this.points[side]! += this.rules.chuchazo;
    const doubleWorth = openBefore === 1 << HIGH[tile]! ? 4 : 2;
    const worth = HIGH[tile] === LOW[tile] ? doubleWorth : fitsBothEnds ? 3 : 1;
    this.finish(1 << side, this.rules.finishes ? worth : 1);
  }

  private handPips(seat: Seat): number {
    const pips = this.hands[seat]!.pips();
    return pips === 0 && this.sizes[seat] === 1 ? this.loneBlank : pips;
  }

  private pipsOf(side: Side): number {
    const own = this.handPips(side);
    return this.sides === this.players ? own : own + this.handPips(side + this.sides);
  }

  private tilesOf(side: Side): number {
    return this.sizes[side]! + (this.sides === this.players ? 0 : this.sizes[side + this.sides]!);
  }

  private block(): void {
    const byHand = this.rules.block === 'lightest-hand';
    const byTiles = this.rules.block === 'fewest-tiles';
    let winners = 0;
    for (let seat = 0, fewest = 99_999; seat < (byHand ? this.players : this.sides); seat++) {
      const pips = byHand ? this.handPips(seat) : this.pipsOf(seat) + (byTiles ? 1000 * this.tilesOf(seat) : 0);
      if (pips < fewest) winners = 0;
      if (pips > fewest) continue;
      fewest = pips;
      winners |= 1 << this.sideOf(seat);
    }
    this.finish(winners, 1);
  }

  /** Ends the round. `marks` is what the round is worth where rounds are counted. */
  finish(winners: number, marks: number): void {
    this.winners = winners;
    for (let side = 0; side < this.sides; side++) {
      if (this.ownPips) this.points[side] = winners & (1 << side) ? 0 : this.afterEntry(side, this.pipsOf(side));
      else if (winners !== 1 << side || this.fivesAndThrees) continue;
      else if (this.rules.scoring === 'rounds') this.markRound(side, marks);
      else this.takePips(side);
    }
  }

  private takePips(winner: Side): void {
    const { collect, roundPrizes } = this.rules;
    let all = 0;
    for (let side = 0; side < this.sides; side++) all += this.pipsOf(side);
    const pips = Math.max(0, all - (collect === 'all' ? 0 : collect === 'others' ? 1 : 2) * this.pipsOf(winner));
    this.points[winner]! += this.fives ? this.afterEntry(winner, pips + 2 - ((pips + 2) % 5)) : pips;
    if (roundPrizes && this.round < PRIZES.length) this.points[winner]! += PRIZES[this.round]!;
  }

  private markRound(winner: Side, marks: number): void {
    let wipes = this.rules.love;
    for (let side = 0; side < this.sides; side++) if (side !== winner && this.scores[side] === 0) wipes = false;
    if (!wipes) this.points[winner] = marks + this.carried;
    else for (let side = 0; side < this.sides; side++) this.points[side] = 0 - this.scores[side]!;
  }
}

/** A board before the deal, with the whole set in its pile. */
export function emptyBoard(rules: Rules, round: number, scores: readonly number[], carried = 0): Board {
  const board = new Board(rules, round, scores, carried);
  board.pile.copy(TileSet.of(setOf(rules).tiles));
  return board;
}

/** For `deal`: the seat of each tile of a fresh deal, hand after hand. */
export const dealOwners = ({ players, handSize }: Rules): Uint8Array =>
  Uint8Array.from({ length: players * handSize }, (_, slot) => Math.floor(slot / handSize));

/** The board of a round in the engine, with every hand known. */
export function boardOf({ rules, index, scoresBefore, carried, deal, starter, history }: Round): Board {
  const board = emptyBoard(rules, index, scoresBefore, carried);
  board.deal(Uint8Array.from(deal.hands.flat(), tileIndex), dealOwners(rules));
  board.turn = starter;
  let drawn = 0;
  for (const { move } of history) {
    if (isPlacement(move)) board.place(board.ends.playOf(move));
    else if (move.kind === 'draw') board.draw(tileIndex(deal.pile[drawn++]!));
    else board.pass();
  }
  return board;
}
