import { bestOf } from '../heuristic';
import type { Play } from './ends';
import type { Inference } from './inference';
import { playOut, type Policy } from './playout';
import { Samples } from './samples';
import type { Worlds } from './worlds';

/** Stands for a draw or a pass, which a playout makes by itself. */
export const DRAW_OR_PASS: Play = -1;

/** A lap is a batch of deals, after which the moves are compared. */
const FIRST_LAP = 100;
const LAP_GROWTH = 1.4;
/** In standard errors. */
const CLEARLY_BEHIND = 2.5;

export interface Candidate {
  readonly play: Play;
  readonly points: Samples;
  readonly roundChance: Samples;
  readonly utility: Samples;
}

/** Plays moves out on the same deals, and drops each one as soon as it is clearly behind. */
export class Race {
  readonly candidates: readonly Candidate[];
  readonly weights = new Samples();
  private live: readonly Candidate[];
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
    this.candidates = plays.map((play) => ({
      play,
      points: new Samples(),
      roundChance: new Samples(),
      utility: new Samples(),
    }));
    this.live = this.candidates;
  }

  /** Returns the winner. */
  run(): Candidate {
    for (let left = this.budget; this.live.length > 1;) {
      const wanted = Math.max(FIRST_LAP, Math.floor(this.deals * (LAP_GROWTH - 1)));
      const lap = Math.min(wanted, Math.max(this.deals === 0 ? 2 : 0, Math.floor(left / this.live.length)));
      this.playUpTo(this.deals + lap);
      left -= lap * this.live.length;
      const leader = bestOf(this.live, ({ utility }) => utility.estimate(this.weights).mean);
      const isClose = ({ utility }: Candidate): boolean => {
        const { mean, error } = leader.utility.estimate(this.weights, utility);
        // Moves that have done exactly alike on hundreds of deals are not worth telling apart.
        return lap === wanted && mean <= CLEARLY_BEHIND * error && (error > 0 || this.deals < 4 * FIRST_LAP);
      };
      this.live = this.live.filter((candidate) => candidate === leader || isClose(candidate));
    }
    return this.live[0]!;
  }

  /** Plays the moves that are still in the race until they have met this many deals. */
  playUpTo(deals: number): void {
    const { worlds, live, policy } = this;
    const board = worlds.board.clone();
    const { goal } = worlds;
    for (; this.deals < deals; this.deals++) {
      (this.inference ?? worlds).next();
      this.weights.add(this.inference ? this.inference.weight : 1);
      for (let index = 0; index < live.length; index++) {
        const { play, points, roundChance, utility } = live[index]!;
        board.copy(worlds.board);
        if (play !== DRAW_OR_PASS) board.place(play);
        playOut(board, policy, worlds.order, worlds.pileStart);
        points.add(board.edgeOf(goal.side));
        roundChance.add(goal.roundShare(board));
        utility.add(goal.utility(board));
      }
    }
  }
}
