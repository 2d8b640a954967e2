import { customaryPull } from '../partner/reading';
import { MAX_PLAYS, type Play } from './ends';
import { exponential } from './match-chance';
import type { TunedPolicy } from './policy';
import type { Worlds } from './worlds';

/** A play that the policy rates this many points lower is taken to be chosen `e` times less often. */
const TEMPERATURE = 2;
/** The share of choices that follow no reason, so that an odd move rules no deal out. */
const RANDOM_SHARE = 0.1;
/** The threshold, as a multiple of the mean likelihood. A higher one spends more on sampling and less on playouts. */
const THRESHOLD = 1.5;

const PILOT_SAMPLES = 200;

/** Samples deals in proportion to how well they explain the tiles that the other seats chose. */
export class Inference {
  // These are fields because V8 would allocate a box for each fraction passed or returned, thousands of times a move.
  /** After `next`, how much the deal counts. */
  weight = 1;
  private likelihood = 1;
  private needed = 0;

  private readonly plays = new Int16Array(MAX_PLAYS);
  private readonly worlds: Worlds;
  private readonly policy: TunedPolicy;
  /** A deal less likely than this is kept only now and then, and then counts in full. */
  private readonly threshold: number;

  constructor(worlds: Worlds, policy: TunedPolicy) {
    this.worlds = worlds;
    this.policy = policy;
    let total = 0;
    for (let sample = 0; sample < PILOT_SAMPLES; sample++) {
      this.weighNext();
      total += this.likelihood;
    }
    this.threshold = Math.min(1, (THRESHOLD * total) / PILOT_SAMPLES);
  }

  /** Moves the worlds on to a deal worth playing out. */
  next(): void {
    do {
      this.needed = this.threshold * this.worlds.random.fraction();
      this.weighNext();
    } while (this.likelihood <= this.needed);
    this.weight = Math.max(1, this.likelihood / this.threshold);
  }

  /** Samples a deal and finds the chance of the others' choices in it. It gives up once that is less than needed. */
  private weighNext(): void {
    const { plays } = this;
    const { decisions, order } = this.worlds;
    this.worlds.next();
    this.likelihood = 1;
    for (let index = decisions.length - 1; index >= 0 && this.likelihood > this.needed; index--) {
      const decision = decisions[index]!;
      const { board, table, play, slots } = decision;
      // Only the mover's own hand is set, since the policy reads no other.
      const hand = board.hands[board.turn]!.clear();
      for (let slot = 0; slot < slots.length; slot++) hand.add(order[slots[slot]!]!);
      hand.deleteAll(table);
      const count = board.listPlays(plays);
      if (count === 1) continue;
      this.policy.score(board, plays, count);
      if (decision.isPerson)
        for (let each = 0; each < count; each++) this.policy.values[each]! += customaryPull(decision, plays[each]!);
      this.weighChoice(play, count);
    }
  }

  /** Multiplies the likelihood by the chance that this play was chosen from those just scored. */
  private weighChoice(play: Play, count: number): void {
    const { values } = this.policy;
    let best = values[0]!;
    for (let other = 1; other < count; other++) best = Math.max(best, values[other]!);
    let chosen = 0;
    let all = 0;
    for (let other = 0; other < count; other++) {
      const share = exponential((values[other]! - best) / TEMPERATURE);
      if (this.plays[other] === play) chosen = share;
      all += share;
    }
    this.likelihood *= ((1 - RANDOM_SHARE) * chosen) / all + RANDOM_SHARE / count;
  }
}
