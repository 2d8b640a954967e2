import { MAX_PLAYS, type Play } from './ends';
import { exponential } from './outlook';
import type { TunedPolicy } from './policy';
import type { Worlds } from './worlds';

/** A play that the policy rates this many points lower is taken to be chosen `e` times less often. */
const TEMPERATURE = 2;
/** The share of choices that follow no reason, so that an odd move rules no deal out. */
const WHIM = 0.1;
/** The bar, in mean likelihoods. A higher one spends more on sampling and less on playouts. */
const BAR = 1.5;

const PILOT_SAMPLES = 200;

const plays = new Int16Array(MAX_PLAYS);

/** Samples deals in proportion to how well they explain the tiles that the other seats chose. */
export class Inference {
  // Fractions travel in fields: as arguments or results they would be boxed, thousands of times a move.
  /** After `next`, how much the deal counts. */
  weight = 1;
  private likelihood = 1;
  private needed = 0;

  private readonly worlds: Worlds;
  private readonly policy: TunedPolicy;
  /** A deal less likely than this is kept only now and then, and then counts in full. */
  private readonly bar: number;

  constructor(worlds: Worlds, policy: TunedPolicy) {
    this.worlds = worlds;
    this.policy = policy;
    let total = 0;
    for (let sample = 0; sample < PILOT_SAMPLES; sample++) {
      this.weighNext();
      total += this.likelihood;
    }
    this.bar = Math.min(1, (BAR * total) / PILOT_SAMPLES);
  }

  /** Moves the worlds on to a deal worth playing out. */
  next(): void {
    do {
      this.needed = this.bar * this.worlds.dice.fraction();
      this.weighNext();
    } while (this.likelihood <= this.needed);
    this.weight = Math.max(1, this.likelihood / this.bar);
  }

  /** Samples a deal and finds the chance of the others' choices in it. It gives up once that is less than needed. */
  private weighNext(): void {
    const { decisions, order } = this.worlds;
    this.worlds.next();
    this.likelihood = 1;
    for (let index = decisions.length - 1; index >= 0 && this.likelihood > this.needed; index--) {
      const { board, play, slots } = decisions[index]!;
      let hand = 0;
      for (let slot = 0; slot < slots.length; slot++) hand |= 1 << order[slots[slot]!]!;
      board.hands[board.turn] = hand & ~board.table;
      const count = board.ends.list(board.playable(), plays);
      if (count === 1) continue;
      this.policy.score(board, plays, count);
      this.allowFor(play, count);
    }
  }

  /** Takes in the chance that this was chosen from the plays just scored. */
  private allowFor(play: Play, count: number): void {
    const { values } = this.policy;
    let best = values[0]!;
    for (let other = 1; other < count; other++) best = Math.max(best, values[other]!);
    let chosen = 0;
    let all = 0;
    for (let other = 0; other < count; other++) {
      const share = exponential((values[other]! - best) / TEMPERATURE);
      if (plays[other] === play) chosen = share;
      all += share;
    }
    this.likelihood *= ((1 - WHIM) * chosen) / all + WHIM / count;
  }
}
