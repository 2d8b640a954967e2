import { TileSet } from '../../engine/tile-set';
import type { Board } from './board';
import { Ends, MAX_PLAYS, tileOfPlay, type Play } from './ends';
import { TunedPolicy } from './policy';
import { HIGH, LOW } from './tables';

/** In the policy's own unit, in which a play that is 2 lower is chosen about a third as often. */
const POINT = 4;
const WIN = 100;

/** These are in points: for each tile kept that fits, and for the next seat's having to pass. */
const TILE_LEFT_PLAYABLE = 0.12;
const NEXT_STUCK = 0.8;

/** No tile scores more, whatever the set. A reply that wins the match counts as this much. */
const MOST_PEGS = 16;

/** For Fives and Threes, where pips count for nothing: what a play scores, less the best reply that is to be expected. */
export class PeggingPolicy extends TunedPolicy {
  private readonly left: Ends;
  private readonly replied: Ends;
  private readonly unseen = new TileSet();
  private readonly replies = new Int16Array(MAX_PLAYS);
  /** By what they would score, how many unseen tiles there are. */
  private readonly tilesByPegs = new Uint8Array(MOST_PEGS + 1);

  constructor(rules: Board['rules']) {
    super(rules, []);
    this.left = new Ends(rules);
    this.replied = new Ends(rules);
  }

  override score(board: Board, plays: Int16Array, count: number): void {
    const { turn } = board;
    const hand = board.hands[turn]!;
    const next = board.seatAfter(turn);
    this.unseen.copy(board.held).addAll(board.pile).deleteAll(hand).deleteFitting(board.lacking[next]!);
    for (let index = 0; index < count; index++) {
      const play: Play = plays[index]!;
      const tile = tileOfPlay(play);
      this.left.follow(board.ends, play);
      const { open } = this.left;
      const playable = hand.countFitting(open) - (((open >> HIGH[tile]!) | (open >> LOW[tile]!)) & 1);
      const own = worthOf(board, turn, this.left.count);
      this.values[index] = POINT * (own + TILE_LEFT_PLAYABLE * playable - this.expectedReply(board, next));
    }
  }

  /** What the next seat's best tile is worth to it, on average over the hands that it may hold. */
  private expectedReply(board: Board, next: number): number {
    const { replies, tilesByPegs } = this;
    const count = this.left.list(this.unseen, replies);
    tilesByPegs.fill(0);
    for (let index = 0, best = 0; index < count; index++) {
      this.replied.follow(this.left, replies[index]!);
      best = Math.max(best, Math.min(MOST_PEGS, worthOf(board, next, this.replied.count)));
      // The plays of one tile stand together.
      if (index + 1 < count && tileOfPlay(replies[index + 1]!) === tileOfPlay(replies[index]!)) continue;
      tilesByPegs[best]!++;
      best = 0;
    }
    let [expected, noneSoFar, others] = [0, 1, this.unseen.size];
    for (let pegs = MOST_PEGS; pegs >= 0; pegs--) {
      for (let tile = 0; tile < tilesByPegs[pegs]!; tile++) {
        const isHeld = Math.min(1, board.sizes[next]! / others--);
        expected += noneSoFar * isHeld * pegs;
        noneSoFar *= 1 - isHeld;
      }
    }
    return expected - NEXT_STUCK * noneSoFar;
  }
}

/** What a seat scores by leaving this count. Reaching the target outweighs everything. */
function worthOf(board: Board, seat: number, count: number): number {
  const side = board.sideOf(seat);
  const pegs = board.pegsFor(side, count, board.sizes[seat] === 1);
  return board.scores[side]! + board.points[side]! + pegs === board.rules.target ? WIN : pegs;
}
