import { customaryPull } from '../partner/reading';
import { MAX_PLAYS } from '../search/ends';
import { exponential } from '../search/match-chance';
import type { Decision, Worlds } from '../search/worlds';
import type { Evaluator } from './evaluator';
import { TILES } from './features';
import { TrackedBoard } from './tracked-board';
import type { Trail } from './trail';

/** In the game's unit. A play that the actor rates this much lower is taken to be chosen `e` times less often. */
const TEMPERATURE = 0.08;
/** A point of `expert`'s policy in the game's unit, such that a custom sways both levels' guesses alike. */
const POLICY_POINT = 0.04;
/** The share of choices that follow no reason, so that an odd move rules no deal out. */
const RANDOM_SHARE = 0.05;
/** The pool is full after this many samples or evaluations, whichever comes first. */
const MAX_SAMPLES = 4000;
const MAX_EVALUATIONS = 10_000;

/** Steps of this length spread evenly over the unit interval, however many are taken. */
const GOLDEN_RATIO = 0.6180339887498949;

/** Another seat's choice, with its chance under each hand that has been tried. */
interface Clue extends Decision {
  readonly position: TrackedBoard;
  readonly chances: Map<number, number>;
}

/**
 * The deals that the seat thinks likely: a pool of samples, each weighed by how well the actor explains the other
 * seats' choices in it. The pool is filled once with a fixed effort, so rare deals cannot stall a search.
 */
export class Beliefs {
  /** After `next`, the deal's tiles slot by slot, and then its pile. */
  readonly order: Uint8Array = new Uint8Array(TILES);
  private readonly worlds: Worlds;
  private readonly evaluator: Evaluator;
  private readonly clues: Clue[];
  private readonly owners: Uint8Array;
  private readonly pile: Uint8Array;
  private readonly pool = new Uint8Array(MAX_SAMPLES * TILES);
  /** The running total of the weights of the deals in the pool. */
  private readonly totals: number[] = [];
  private readonly values = new Float64Array(MAX_PLAYS);
  private pointer: number;

  /** `trails` has the trail before each tile on the table. */
  constructor(worlds: Worlds, trails: readonly Trail[], evaluator: Evaluator) {
    this.worlds = worlds;
    this.evaluator = evaluator;
    this.clues = worlds.decisions.map((decision) => ({
      ...decision,
      position: new TrackedBoard(decision.board, trails[decision.board.laid]),
      chances: new Map(),
    }));
    this.owners = Uint8Array.from(worlds.knowledge.slots, ({ seat }) => seat);
    this.pile = this.order.subarray(worlds.pileStart);
    this.pointer = worlds.random.fraction();
    if (this.clues.length > 0) this.fillPool();
  }

  /** Sets the worlds' board to another deal, picked in proportion to its weight, with its pile in a fresh order. */
  next(): void {
    const { worlds, totals, order } = this;
    if (totals.length === 0) {
      worlds.next();
      return order.set(worlds.order);
    }
    this.pointer = (this.pointer + GOLDEN_RATIO) % 1;
    const wanted = this.pointer * totals.at(-1)!;
    let low = 0;
    for (let high = totals.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (totals[middle]! > wanted) high = middle;
      else low = middle + 1;
    }
    for (let slot = 0; slot < TILES; slot++) order[slot] = this.pool[low * TILES + slot]!;
    worlds.random.shuffle(this.pile);
    worlds.board.deal(order, this.owners);
  }

  /** A deal that is less likely than the mean is kept only now and then, and then counts as much as the mean. */
  private fillPool(): void {
    const { worlds, evaluator, totals } = this;
    const limit = evaluator.evaluations + MAX_EVALUATIONS;
    for (let sample = 0, total = 0; sample < MAX_SAMPLES && evaluator.evaluations < limit; sample++) {
      const mean = total / Math.max(1, sample);
      const needed = mean * worlds.random.fraction();
      worlds.next();
      let likelihood = 1;
      for (let clue = this.clues.length - 1; clue >= 0 && likelihood > needed; clue--) {
        likelihood *= this.chanceOf(this.clues[clue]!);
      }
      if (likelihood <= needed) continue;
      this.pool.set(worlds.order, totals.length * TILES);
      totals.push((total += Math.max(mean, likelihood)));
    }
  }

  /** The chance of a choice in the last sample. Only the mover's hand is set, since the actor reads no other. */
  private chanceOf(clue: Clue): number {
    const { board, slots, table, chances } = clue;
    const { order } = this.worlds;
    const hand = board.hands[board.turn]!.clear();
    // The networks know only the double-six set, whose hands fit one number.
    let key = 0;
    for (let slot = 0; slot < slots.length; slot++) {
      const tile = order[slots[slot]!]!;
      if (table.has(tile)) continue;
      hand.add(tile);
      key |= 1 << tile;
    }
    let chance = chances.get(key);
    if (chance === undefined) chances.set(key, (chance = this.askActor(clue)));
    return chance;
  }

  private askActor(clue: Clue): number {
    const { evaluator, values } = this;
    const { position, play, isPerson } = clue;
    const count = evaluator.valuePlays(position);
    if (count === 1) return 1;
    let best = -Infinity;
    for (let index = 0; index < count; index++) {
      const pull = isPerson ? POLICY_POINT * customaryPull(clue, evaluator.plays[index]!) : 0;
      best = Math.max(best, (values[index] = evaluator.valueOf(index) + pull));
    }
    let chosen = 0;
    let all = 0;
    for (let index = 0; index < count; index++) {
      const share = exponential((values[index]! - best) / TEMPERATURE);
      if (evaluator.plays[index] === play) chosen = share;
      all += share;
    }
    return ((1 - RANDOM_SHARE) * chosen) / all + RANDOM_SHARE / count;
  }
}
