import { countOf, FITTING } from '../masks';
import type { Board } from './board';
import { Ends, tileOfPlay, type Play } from './ends';
import type { Policy } from './playout';
import { DOUBLES, WEIGHT } from './tables';

/** In pips shed. */
const DOUBLE = 4;
const TILE_LEFT_PLAYABLE = 3;
const REPLY = -1;
const FIVE = 2;

/** Sheds weight and doubles, keeps its own tiles playable, leaves the next seat few replies, and takes fives. */
export class GreedyPolicy implements Policy {
  private readonly after: Ends;

  constructor(board: Board) {
    this.after = new Ends(board.rules);
  }

  choose(board: Board, plays: Int16Array, count: number): Play {
    const { after } = this;
    const hand = board.hands[board.turn]!;
    const next = board.turn + 1 === board.players ? 0 : board.turn + 1;
    const replies = ~board.table & ~hand & ~board.lacking[next]!;
    let best = 0;
    for (let index = 0, highest = -999; index < count; index++) {
      const play = plays[index]!;
      const tile = tileOfPlay(play);
      after.copy(board.ends);
      after.add(play);
      const fits = FITTING[after.open]!;
      let score =
        WEIGHT[tile]! + TILE_LEFT_PLAYABLE * countOf(hand & ~(1 << tile) & fits) + REPLY * countOf(replies & fits);
      if (DOUBLES & (1 << tile)) score += DOUBLE;
      if (board.fives && after.count % 5 === 0) score += FIVE * after.count;
      if (score <= highest) continue;
      highest = score;
      best = play;
    }
    return best;
  }
}
