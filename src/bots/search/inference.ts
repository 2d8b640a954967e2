import { MAX_PLAYS } from './ends';
import { exponential } from './outlook';
import type { TunedPolicy } from './policy';
import type { Worlds } from './worlds';

/** A play that the policy rates this many points lower is taken to be chosen `e` times less often. */
export const TUNE = { temperature: 2, whim: 0.1, bar: 1.5, z: 2.5 };

const PILOT_SAMPLES = 200;

const plays = new Int16Array(MAX_PLAYS);

/** Samples deals in proportion to how well they explain the tiles that the other seats chose. */
export class Inference {
  private readonly worlds: Worlds;
  private readonly policy: TunedPolicy;
  /** A deal less likely than this is kept only now and then, and then counts in full. */
  private readonly bar: number;

  constructor(worlds: Worlds, policy: TunedPolicy) {
    this.worlds = worlds;
    this.policy = policy;
    let total = 0;
    for (let sample = 0; sample < PILOT_SAMPLES; sample++) {
      worlds.next();
      total += this.likelihood(0);
    }
    this.bar = Math.min(1, (TUNE.bar * total) / PILOT_SAMPLES);
  }

  /** Moves the worlds on to a deal worth playing out, and returns its weight. */
  next(): number {
    for (;;) {
      this.worlds.next();
      const needed = this.bar * this.worlds.dice.fraction();
      const likelihood = this.likelihood(needed);
      if (likelihood > needed) return Math.max(1, likelihood / this.bar);
    }
  }

  /** The chance of the other seats' choices in the present deal. It gives up once that is below `needed`. */
  private likelihood(needed: number): number {
    const { decisions, order } = this.worlds;
    const { values } = this.policy;
    let likelihood = 1;
    for (let index = decisions.length - 1; index >= 0 && likelihood > needed; index--) {
      const { board, play, slots } = decisions[index]!;
      let hand = 0;
      for (let slot = 0; slot < slots.length; slot++) hand |= 1 << order[slots[slot]!]!;
      board.hands[board.turn] = hand & ~board.table;
      const count = board.ends.list(board.playable(), plays);
      if (count === 1) continue;

      this.policy.score(board, plays, count);
      let best = values[0]!;
      for (let other = 1; other < count; other++) best = Math.max(best, values[other]!);
      let chosen = 0;
      let all = 0;
      for (let other = 0; other < count; other++) {
        const share = exponential((values[other]! - best) / TUNE.temperature);
        if (plays[other] === play) chosen = share;
        all += share;
      }
      likelihood *= ((1 - TUNE.whim) * chosen) / all + TUNE.whim / count;
    }
    return likelihood;
  }
}
