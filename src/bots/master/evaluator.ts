import { MAX_PLAYS, type Play } from '../search/ends';
import { FORECAST_OUTPUTS } from './forecast';
import type { Model } from './model';
import { outputsOf } from './network';
import type { TrackedBoard } from './tracked-board';

/** Asks a game's networks on behalf of one search, and counts its effort. */
export class Evaluator {
  /** How many plays the networks have valued. */
  evaluations = 0;
  /** After `valuePlays`, the plays of the seat on turn. */
  readonly plays: Int16Array = new Int16Array(MAX_PLAYS);
  private readonly model: Model;
  private readonly frames: number;
  private readonly floats: Float32Array;
  private readonly forecast = new Float32Array(FORECAST_OUTPUTS);

  constructor(model: Model, frames: number) {
    this.model = model;
    this.frames = frames;
    this.floats = model.actor.kernel.floats;
  }

  /** Lists the plays and returns how many there are. If there is a choice, the actor values them. */
  valuePlays(position: TrackedBoard): number {
    const count = position.board.listPlays(this.plays);
    if (count === 1) return count;
    this.model.actor.evaluate(position, this.plays, count, this.frames);
    this.evaluations += count;
    return count;
  }

  /** The actor's value of a listed play, in the game's unit. Only the differences between plays mean anything. */
  valueOf(index: number): number {
    return this.floats[outputsOf(this.frames, index)]!;
  }

  /** The actor's play. */
  choose(position: TrackedBoard): Play {
    return this.plays[this.model.actor.bestOf(this.valuePlays(position), this.frames)]!;
  }

  /** The critic's forecast after a play, for the mover's side. The next call writes over it. */
  foresee(position: TrackedBoard, play: Play): Float32Array {
    const { forecast, floats, plays, frames } = this;
    plays[0] = play;
    this.model.critic.evaluate(position, plays, 1, frames);
    this.evaluations++;
    for (let output = 0; output < FORECAST_OUTPUTS; output++) forecast[output] = floats[outputsOf(frames, 0) + output]!;
    return forecast;
  }
}
