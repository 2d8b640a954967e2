import { TileSet } from '../../engine/tile-set';
import type { Board } from './board';
import { Ends, tileOfPlay, type Play } from './ends';
import type { Policy } from './playout';
import { HIGH, LOW, WEIGHT } from './tables';

/** In pips shed. */
const DOUBLE = 4;
const TILE_LEFT_PLAYABLE = 3;
const REPLY = -1;
const FIVE = 2;
const PEG = 10;

/** Sheds weight and doubles, keeps its own tiles playable, leaves the next seat few replies, and takes what the ends score. */
export class GreedyPolicy implements Policy {
  private readonly after: Ends;
  private readonly replies = new TileSet();

  constructor(board: Board) {
    this.after = new Ends(board.rules);
  }

  choose(board: Board, plays: Int16Array, count: number): Play {
    const { after } = this;
    const hand = board.hands[board.turn]!;
    const lacking = board.lacking[board.seatAfter(board.turn)]!;
    const replies = this.replies.copy(board.held).addAll(board.pile).deleteAll(hand).deleteFitting(lacking);
    let best = 0;
    for (let index = 0, highest = -999; index < count; index++) {
      const play = plays[index]!;
      const tile = tileOfPlay(play);
      after.follow(board.ends, play);
      const { open } = after;
      const playable = hand.countFitting(open) - (((open >> HIGH[tile]!) | (open >> LOW[tile]!)) & 1);
      let score = WEIGHT[tile]! + TILE_LEFT_PLAYABLE * playable + REPLY * replies.countFitting(open);
      if (HIGH[tile] === LOW[tile]) score += DOUBLE;
      if (board.fives && after.count % 5 === 0) score += FIVE * board.afterEntry(board.sideOf(board.turn), after.count);
      if (board.fivesAndThrees) score += PEG * board.pegsFor(board.sideOf(board.turn), after.count, false);
      if (score <= highest) continue;
      highest = score;
      best = play;
    }
    return best;
  }
}
