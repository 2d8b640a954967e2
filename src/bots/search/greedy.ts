import { countOf, FITTING } from '../masks';
import type { Board } from './board';
import { Ends, tileOfPlay, type Play } from './ends';
import type { Policy } from './playout';
import { DOUBLES, WEIGHT } from './tables';

/** In pips shed. */
const DOUBLE = 4;
const TILE_LEFT_PLAYABLE = 2;

/** Sheds weight and doubles, keeps its own tiles playable, and takes fives. It pays no heed to the other seats. */
export class GreedyPolicy implements Policy {
  private readonly after: Ends;

  constructor(board: Board) {
    this.after = new Ends(board.rules);
  }

  choose(board: Board, plays: Int16Array, count: number): Play {
    const { after } = this;
    const hand = board.hands[board.turn]!;
    let best = 0;
    for (let index = 0, highest = -1; index < count; index++) {
      const play = plays[index]!;
      const tile = tileOfPlay(play);
      after.copy(board.ends);
      after.add(play);
      let score = WEIGHT[tile]! + TILE_LEFT_PLAYABLE * countOf(hand & ~(1 << tile) & FITTING[after.open]!);
      if (DOUBLES & (1 << tile)) score += DOUBLE;
      if (board.fives && after.count % 5 === 0) score += 2 * after.count;
      if (score <= highest) continue;
      highest = score;
      best = play;
    }
    return best;
  }
}
