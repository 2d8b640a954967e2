import { bestOf } from '../heuristic';
import type { Play } from './ends';
import { TUNE, type Inference } from './inference';
import { utilityOf } from './outlook';
import { playOut, type Policy } from './playout';
import { Tally } from './tally';
import type { Worlds } from './worlds';

/** Stands for a draw or a pass, which a playout makes by itself. */
export const WAIT: Play = -1;

const FIRST_LAP = 100;
const LAP_GROWTH = 1.4;

export interface Runner {
  readonly play: Play;
  readonly points: Tally;
  readonly utility: Tally;
}

/** Plays moves out on the same deals, and drops each one as soon as it is clearly behind. */
export class Race {
  readonly runners: readonly Runner[];
  private live: readonly Runner[];
  private deals = 0;

  private readonly worlds: Worlds;
  private readonly policy: Policy;
  private readonly inference: Inference | null;
  private readonly budget: number;
  private readonly weights: Float64Array;

  /** `budget` is counted in playouts. */
  constructor(worlds: Worlds, plays: readonly Play[], policy: Policy, inference: Inference | null, budget: number) {
    this.worlds = worlds;
    this.policy = policy;
    this.inference = inference;
    this.budget = budget;
    this.weights = new Float64Array(Math.max(2, Math.ceil(budget / 2)));
    this.runners = plays.map((play) => ({ play, points: new Tally(this.weights), utility: new Tally(this.weights) }));
    this.live = this.runners;
  }

  /** Returns the winner. */
  run(): Runner {
    for (let left = this.budget; this.live.length > 1;) {
      const wanted = Math.max(FIRST_LAP, Math.floor(this.deals * (LAP_GROWTH - 1)));
      const lap = Math.min(wanted, Math.max(this.deals === 0 ? 2 : 0, Math.floor(left / this.live.length)));
      this.playUpTo(this.deals + lap);
      left -= lap * this.live.length;
      const leader = bestOf(this.live, ({ utility }) => utility.estimate().mean);
      const isClose = ({ utility }: Runner): boolean => {
        const { mean, error } = leader.utility.estimate(utility);
        return lap === wanted && mean <= TUNE.z * error && (error > 0 || this.deals < 4 * FIRST_LAP);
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
      if (!this.inference) worlds.next();
      this.weights[this.deals] = this.inference ? this.inference.next() : 1;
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
