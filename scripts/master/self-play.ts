import { FORECAST_OUTPUTS, settle, turnRound } from '../../src/bots/master/forecast';
import { ERRORS, FRAME_BYTES, OUTPUTS } from '../../src/bots/master/layout';
import type { Model } from '../../src/bots/master/model';
import { CHOICE_BYTES, outputsOf } from '../../src/bots/master/network';
import type { TrackedBoard } from '../../src/bots/master/tracked-board';
import type { Board } from '../../src/bots/search/board';
import { MAX_PLAYS } from '../../src/bots/search/ends';
import type { FastRandom } from '../../src/bots/search/fast-random';
import { exponential } from '../../src/bots/search/match-chance';
import { range } from '../../src/engine';
import type { Dealer } from './dealer';
import { Learner } from './learner';

/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays of known size */

/** How much of a later surprise is passed back to the turn before: the lambda of TD(lambda). */
const TRACE = 0.6;
/** The share of choices that are made at random, so that the critic knows bad plays too. */
const RANDOM_SHARE = 0.03;

const MAX_TURNS = 28;
const TO_ERRORS = (ERRORS - OUTPUTS) / 4;

/** The memory that a round needs: the critic's frames for every turn, and the actor's for one. */
export const SELF_PLAY_BYTES: number = (MAX_TURNS + 1) * CHOICE_BYTES;

/** A placement of the round, kept until its end shows what the critic should have said. */
interface Turn {
  frames: number;
  side: number;
  /** The side's edge before the turn. */
  edge: number;
  chosen: number;
  best: number;
  isLast: boolean;
}

/**
 * Plays rounds with the actor in every seat, and gathers both networks' gradients. The critic learns by temporal
 * differences what follows a play if the actor plays on. The actor learns the critic's differences between the plays.
 */
export class SelfPlay {
  readonly actor: Learner;
  readonly critic: Learner;
  private readonly model: Model;
  private readonly random: FastRandom;
  private readonly floats: Float32Array;
  private readonly actorFrames: number;
  private readonly plays = new Int16Array(MAX_PLAYS);
  private readonly shares = new Float64Array(MAX_PLAYS);
  private readonly forecast = new Float32Array(FORECAST_OUTPUTS);
  private readonly turns = range(MAX_TURNS).map((): Turn => ({
    frames: 0,
    side: 0,
    edge: 0,
    chosen: 0,
    best: 0,
    isLast: false,
  }));
  private readonly trials = new Map<Dealer, Board>();

  constructor(model: Model, random: FastRandom) {
    const { kernel } = model.actor;
    this.model = model;
    this.random = random;
    this.actor = new Learner(model.actor, random);
    this.critic = new Learner(model.critic, random);
    this.floats = kernel.floats;
    this.actorFrames = kernel.reserve(SELF_PLAY_BYTES);
  }

  /** Plays the round that the dealer has dealt. A play that is worse by `temperature` is tried `e` times less often. */
  play(dealer: Dealer, unit: number, temperature: number): void {
    const { position, order } = dealer;
    const { board } = position;
    if (!this.trials.has(dealer)) this.trials.set(dealer, board.clone());
    const trial = this.trials.get(dealer)!;
    let frames = this.actorFrames + CHOICE_BYTES;
    let played = 0;
    for (position.skipToPlacement(order); board.winners === 0; position.skipToPlacement(order)) {
      const turn = this.turns[played++]!;
      const count = board.listPlays(this.plays);
      turn.frames = frames;
      turn.side = board.sideOf(board.turn);
      turn.edge = board.edgeOf(turn.side);
      turn.chosen = turn.best = 0;
      this.criticise(position, count, turn, trial, unit);
      if (count > 1) this.choose(position, count, turn, temperature);
      position.place(this.plays[turn.chosen]!);
      turn.isLast = board.winners !== 0;
      frames += (count + 1) * FRAME_BYTES;
    }
    this.teachCritic(board, played, unit);
  }

  /** A play that ends the round needs no forecast, and gets its true result. */
  private criticise(
    position: TrackedBoard,
    count: number,
    { frames, side, edge }: Turn,
    trial: Board,
    unit: number,
  ): void {
    this.model.critic.evaluate(position, this.plays, count, frames);
    for (let index = 0; index < count; index++) {
      trial.copy(position.board).place(this.plays[index]!);
      if (trial.winners === 0) continue;
      settle(this.forecast, (trial.edgeOf(side) - edge) / unit);
      this.floats.set(this.forecast, outputsOf(frames, index));
    }
  }

  private choose(position: TrackedBoard, count: number, turn: Turn, temperature: number): void {
    const { floats, actorFrames, shares, random } = this;
    const { actor } = this.model;
    actor.evaluate(position, this.plays, count, actorFrames);
    turn.best = actor.bestOf(count, actorFrames);
    const top = floats[outputsOf(actorFrames, turn.best)]!;
    let total = 0;
    let offset = 0;
    for (let index = 0; index < count; index++) {
      const value = floats[outputsOf(actorFrames, index)]!;
      shares[index] = total += exponential((value - top) / temperature);
      offset += (value - floats[outputsOf(turn.frames, index)]!) / count;
    }
    for (let index = 0; index < count; index++) {
      const output = outputsOf(actorFrames, index);
      floats[output + TO_ERRORS] = floats[output]! - floats[outputsOf(turn.frames, index)]! - offset;
    }
    this.actor.learn(actorFrames, 0, count);
    if (random.fraction() < RANDOM_SHARE) turn.chosen = random.below(count);
    else for (const roll = random.fraction() * total; shares[turn.chosen]! <= roll;) turn.chosen++;
  }

  /** Goes back from the end. A turn is worth its best play's forecast, plus a part of the chosen play's surprise. */
  private teachCritic(ended: Board, played: number, unit: number): void {
    const { floats, forecast: target } = this;
    const last = this.turns[played - 1]!;
    settle(target, (ended.edgeOf(last.side) - last.edge) / unit);
    for (let index = played - 1; index >= 0; index--) {
      const { frames, side, edge, chosen, best, isLast } = this.turns[index]!;
      const ofChosen = outputsOf(frames, chosen);
      const ofBest = outputsOf(frames, best);
      for (let output = 0; output < FORECAST_OUTPUTS; output++) {
        const error = floats[ofChosen + output]! - target[output]!;
        floats[ofChosen + TO_ERRORS + output] = error;
        target[output] = floats[ofBest + output]! - TRACE * error;
      }
      if (!isLast) this.critic.learn(frames, chosen, chosen + 1);
      if (index === 0) return;
      const before = this.turns[index - 1]!;
      if (before.side !== side) turnRound(target);
      target[0]! += ((before.side === side ? edge : -edge) - before.edge) / unit;
    }
  }
}
