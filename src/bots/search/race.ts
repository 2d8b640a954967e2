import { bestOf } from '../heuristic';
import type { Play } from './ends';
import type { Inference } from './inference';
import { utilityOf } from './outlook';
import { playOut, type Policy } from './playout';
import { Tally } from './tally';
import type { Worlds } from './worlds';

/** Stands for a draw or a pass, which a playout makes by itself. */
export const WAIT: Play = -1;

const FIRST_LAP = 100;
const LAP_GROWTH = 1.4;
/** In standard errors. */
const CLEARLY_BEHIND = 2.5;

export interface Runner {
  readonly play: Play;
  readonly points: Tally;
  readonly utility: Tally;
}

/** Plays moves out on the same deals, and drops each one as soon as it is clearly behind. */
export class Race {
  readonly runners: readonly Runner[];
  readonly weights = new Tally();
  private live: readonly Runner[];
  private deals = 0;

  private readonly worlds: Worlds;
  private readonly policy: Policy;
  private readonly inference: Inference | null;
  private readonly budget: number;

  /** `budget` is counted in playouts. */
  constructor(worlds: Worlds, plays: readonly Play[], policy: Policy, inference: Inference | null, budget: number) {
    this.worlds = worlds;
    this.policy = policy;
    this.inference = inference;
    this.budget = budget;
    this.runners = plays.map((play) => ({ play, points: new Tally(), utility: new Tally() }));
    this.live = this.runners;
  }

  /** Returns the winner. */
  run(): Runner {
    for (let left = this.budget; this.live.length > 1;) {
      const wanted = Math.max(FIRST_LAP, Math.floor(this.deals * (LAP_GROWTH - 1)));
      const lap = Math.min(wanted, Math.max(this.deals === 0 ? 2 : 0, Math.floor(left / this.live.length)));
      this.playUpTo(this.deals + lap);
      left -= lap * this.live.length;
      const leader = bestOf(this.live, ({ utility }) => utility.estimate(this.weights).mean);
      const isClose = ({ utility }: Runner): boolean => {
        const { mean, error } = leader.utility.estimate(this.weights, utility);
        // Moves that have done exactly alike on hundreds of deals are not worth telling apart.
        return lap === wanted && mean <= CLEARLY_BEHIND * error && (error > 0 || this.deals < 4 * FIRST_LAP);
      };
      this.live = this.live.filter((runner) => runner === leader || isClose(runner));
    }
    return this.live[0]!;
  }

  /** Plays the moves that are still in the race until they have met this many deals. */
  playUpTo(deals: number): void {
    const { worlds, live, policy } = this;
    const board = worlds.board.clone();
    const side = board.sideOf(board.turn);
    for (; this.deals < deals; this.deals++) {
      (this.inference ?? worlds).next();
      this.weights.add(this.inference ? this.inference.weight : 1);
      for (let index = 0; index < live.length; index++) {
        const { play, points, utility } = live[index]!;
        board.copy(worlds.board);
        if (play !== WAIT) board.place(play);
        playOut(board, policy, worlds.order, worlds.pileStart);
        points.add(board.edgeOf(side));
        utility.add(utilityOf(board, side));
      }
    }
  }
}
