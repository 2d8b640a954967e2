import type { Seat } from '../../engine';
import { SuitCounts, TileSet, type Numbers, type ReadonlyTileSet, type TileIndex } from '../../engine/tile-set';
import type { Board } from './board';
import type { Ends } from './ends';
import { stuckRow } from './tables';

/**
 * What the tuned policy counts in the hands: `read` once a turn, and `count` for each play. The results are fields, so
 * that nothing is allocated. The methods are short because V8 inlines only so much into one function.
 */

/** The hand of the seat on turn. */
export class OwnHand {
  readonly suits = new SuitCounts();
  doubles: Numbers = 0;

  /** Of the tiles kept after the play. */
  keptNumbers: Numbers = 0;
  playable = 0;
  safe = 0;
  stranded = 0;

  private hand: ReadonlyTileSet = new TileSet();
  private keptSize = 0;
  private readonly kept = new TileSet();

  read({ hands, sizes, turn }: Board): void {
    this.hand = hands[turn]!;
    this.keptSize = sizes[turn]! - 1;
    this.doubles = this.hand.doubles();
    this.hand.countSuits(this.suits);
  }

  /** `safe` are the open numbers that no reply can close. */
  count(played: TileIndex, open: Numbers, safe: Numbers): void {
    const kept = this.kept.copy(this.hand).delete(played);
    this.keptNumbers = kept.numbers();
    this.playable = kept.countFitting(open);
    this.safe = safe === 0 ? 0 : kept.countFitting(safe);
    this.stranded = this.keptSize - kept.countFitting(open | kept.numbersOfFitting(open));
  }
}

/** What the seat on turn knows of the next seat, the second from it, and the last before it. */
export class OtherHands {
  /** Of all the tiles that are neither on the table nor in the mover's hand. */
  readonly suits = new SuitCounts();
  nextDoubles: Numbers = 0;
  /** The numbers that any of the three may hold. */
  numbers: Numbers = 0;
  /** Each seat's row of `STUCK`. */
  nextRow = 0;
  secondRow = 0;
  lastRow = 0;

  /** Of the tiles that each may hold, those that fit after the play. */
  replies = 0;
  lastingReplies = 0;
  secondReplies = 0;
  lastReplies = 0;

  private readonly unseen = new TileSet();
  private readonly next = new TileSet();
  private readonly second = new TileSet();
  private readonly last = new TileSet();
  private readonly scoring = new TileSet();
  private players = 0;

  read(board: Board): void {
    const { turn, players } = board;
    this.players = players;
    this.unseen.copy(board.held).addAll(board.pile).deleteAll(board.hands[turn]!).countSuits(this.suits);
    const next = board.seatAfter(turn);
    this.numbers = 0;
    this.nextRow = this.findPossible(board, next, this.next);
    this.nextDoubles = this.next.doubles();
    if (players > 2) this.secondRow = this.findPossible(board, board.seatAfter(next), this.second);
    if (players > 3) this.lastRow = this.findPossible(board, turn === 0 ? players - 1 : turn - 1, this.last);
  }

  count(open: Numbers, doublyOpen: Numbers): void {
    this.replies = this.next.countFitting(open);
    this.lastingReplies = doublyOpen === 0 ? 0 : this.next.countFitting(doublyOpen);
    if (this.players > 2) this.secondReplies = this.second.countFitting(open);
    if (this.players > 3) this.lastReplies = this.last.countFitting(open);
  }

  /** In All Fives, how many tiles that the next seat may hold would score on these ends. */
  countScoring(ends: Ends): number {
    return ends.scoringTiles(this.scoring).countShared(this.next);
  }

  /** Fills `possible` with the tiles that a seat may hold, and returns its row. */
  private findPossible(board: Board, seat: Seat, possible: TileSet): number {
    if (board.openHands) possible.copy(board.hands[seat]!);
    else possible.copy(this.unseen).deleteFitting(board.lacking[seat]!);
    this.numbers |= possible.numbers();
    return stuckRow(possible.size, board.sizes[seat]!);
  }
}
