import { range } from '../../engine';
import { bestOf } from '../heuristic';
import type { Play } from '../search/ends';
import { Samples } from '../search/samples';
import type { Worlds } from '../search/worlds';
import { Beliefs } from './beliefs';
import { Evaluator } from './evaluator';
import { Appraiser, turnRound } from './forecast';
import { unitOf } from './games';
import type { Model } from './model';
import { TrackedBoard } from './tracked-board';
import type { Trail } from './trail';

/** The plays are compared after each lap of this many deals. */
const LAP = 48;
/** The race ends with the lap in which it reaches either limit. */
const MAX_DEALS = 1500;
const MAX_EVALUATIONS = 16_000;
/** How many tiles the actor chooses after the play that is tried. */
const DEPTH = 4;
/** The actor's own opinion of a play counts as much as this many deals. */
const PRIOR_DEALS = 20;
/** In the game's unit. A play that the actor rates this far below its best is not tried. */
const HOPELESS = 0.45;
/** In standard errors. */
const CLEARLY_BEHIND = 2.5;

interface Candidate {
  readonly play: Play;
  /** The actor's value, as a utility. */
  readonly prior: number;
  readonly utility: Samples;
}

/** Races the plays on likely deals. In each, the actor plays a few more tiles, and the critic judges the rest. */
export class Lookahead {
  readonly evaluator: Evaluator;
  private readonly worlds: Worlds;
  private readonly trails: readonly Trail[];
  private readonly appraiser: Appraiser;
  private readonly present: TrackedBoard;
  private readonly line: TrackedBoard;
  private readonly before: TrackedBoard;
  /** All 1, since the deals come in proportion to their likelihood. */
  private readonly weights = new Samples();
  private deals = 0;

  /** `trails` has the trail before each tile on the table, and last the present one. */
  constructor(worlds: Worlds, trails: readonly Trail[], model: Model, frames: number) {
    this.worlds = worlds;
    this.trails = trails;
    this.evaluator = new Evaluator(model, frames);
    this.appraiser = new Appraiser(worlds.board, worlds.goal, unitOf(model.game, worlds.board.rules));
    this.present = new TrackedBoard(worlds.board, trails.at(-1));
    this.line = this.present.clone();
    this.before = this.present.clone();
  }

  /** The best of these plays, of which there must be two or more. */
  bestPlay(plays: readonly Play[]): Play {
    const { evaluator } = this;
    let live = this.candidates(plays);
    if (live.length === 1) return live[0]!.play;
    const beliefs = new Beliefs(this.worlds, this.trails, evaluator);
    const limit = evaluator.evaluations + MAX_EVALUATIONS;
    while (live.length > 1 && this.deals < MAX_DEALS && evaluator.evaluations < limit) {
      for (const end = this.deals + LAP; this.deals < end; this.deals++) {
        beliefs.next();
        this.weights.add(1);
        for (const { play, utility } of live) utility.add(this.tryPlay(play, beliefs.order));
      }
      const leader = bestOf(live, (candidate) => this.worthOf(candidate));
      live = live.filter((candidate) => candidate === leader || !this.isClearlyBehind(candidate, leader));
    }
    return bestOf(live, (candidate) => this.worthOf(candidate)).play;
  }

  private candidates(plays: readonly Play[]): Candidate[] {
    const { evaluator, appraiser } = this;
    const values = range(evaluator.valuePlays(this.present)).map((index) =>
      plays.includes(evaluator.plays[index]!) ? evaluator.valueOf(index) : -Infinity,
    );
    const floor = Math.max(...values) - HOPELESS;
    return values
      .map((value, index) => ({
        play: evaluator.plays[index]!,
        prior: appraiser.slope * value,
        utility: new Samples(),
      }))
      .filter((_, index) => values[index]! >= floor);
  }

  private worthOf({ utility, prior }: Candidate): number {
    return (this.deals * utility.estimate(this.weights).mean + PRIOR_DEALS * prior) / (this.deals + PRIOR_DEALS);
  }

  private isClearlyBehind(candidate: Candidate, leader: Candidate): boolean {
    const { error } = leader.utility.estimate(this.weights, candidate.utility);
    return this.worthOf(leader) - this.worthOf(candidate) > CLEARLY_BEHIND * error;
  }

  /** The utility of a play in the present deal. */
  private tryPlay(first: Play, order: Uint8Array): number {
    const { line, before, evaluator } = this;
    const { goal } = this.worlds;
    let play = first;
    line.copy(this.present);
    for (let tiles = 0; tiles < DEPTH; tiles++) {
      line.place(play);
      line.skipToPlacement(order);
      if (line.board.winners !== 0) return goal.utility(line.board);
      play = evaluator.choose(line);
    }
    before.copy(line);
    line.place(play);
    if (line.board.winners !== 0) return goal.utility(line.board);
    const forecast = evaluator.foresee(before, play);
    if (before.board.sideOf(before.board.turn) !== goal.side) turnRound(forecast);
    return this.appraiser.utility(before.board, forecast);
  }
}
