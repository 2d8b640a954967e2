import type { Game } from '../../src/bots/master/games';
import { Kernel } from '../../src/bots/master/kernel';
import { FRAME_BYTES } from '../../src/bots/master/layout';
import { blankModel, modelBytes, type Model } from '../../src/bots/master/model';
import { MAX_PLAYS } from '../../src/bots/search/ends';
import { FastRandom } from '../../src/bots/search/fast-random';
import { tunedPolicy } from '../../src/bots/search/search';
import { at, type Rules } from '../../src/engine';
import { Dealer } from './dealer';
import { SELF_PLAY_BYTES, SelfPlay } from './self-play';

/** Rounds between two steps of the optimiser. */
const BATCH = 64;
const TOP_RATE = 0.002;
const WARM_UP_BATCHES = 100;
/** In the game's unit, at the start and at the end. */
const FIRST_TEMPERATURE = 0.08;
const LAST_TEMPERATURE = 0.03;

const CHOICE_BYTES = (MAX_PLAYS + 1) * FRAME_BYTES;

/** One game's networks on their way from random weights. The same game and number of rounds give the same weights. */
export class Training {
  readonly model: Model;
  private readonly rounds: number;
  private readonly random: FastRandom;
  private readonly selfPlay: SelfPlay;
  private readonly dealers: Dealer[];
  private readonly frames: number;
  private played = 0;

  constructor(game: Game, rounds: number) {
    const kernel = new Kernel(4 * modelBytes(game) + SELF_PLAY_BYTES + CHOICE_BYTES);
    this.model = blankModel(kernel, game);
    this.rounds = rounds;
    this.random = new FastRandom('master training', game.name);
    this.selfPlay = new SelfPlay(this.model, this.random);
    this.dealers = game.tables.map((rules) => new Dealer(rules));
    this.frames = kernel.reserve(CHOICE_BYTES);
  }

  /** Trains until this share of the rounds has been played. */
  advanceTo(share: number): void {
    const { selfPlay, random, dealers } = this;
    while (this.played < share * this.rounds) {
      const left = 1 - this.played / this.rounds;
      for (let round = 0; round < BATCH; round++) {
        const dealer = at(dealers, this.played++ % dealers.length);
        const freeLeads = dealer.position.board.rules.lead === 'highest-double' ? 0.1 : 0.5;
        dealer.deal(random);
        if (random.fraction() >= freeLeads) dealer.leadTopTile();
        selfPlay.play(dealer, LAST_TEMPERATURE + left * (FIRST_TEMPERATURE - LAST_TEMPERATURE));
      }
      const rate = TOP_RATE * left * Math.sqrt(left) * Math.min(1, this.played / (BATCH * WARM_UP_BATCHES));
      selfPlay.actor.step(rate);
      selfPlay.critic.step(rate);
    }
    if (this.played < this.rounds) return;
    selfPlay.actor.clearUnused();
    selfPlay.critic.clearUnused();
  }

  /** The learning curve: the points a round that the actor alone gains on the policy of `expert`'s playouts. */
  edgeOverPolicy(rules: Rules, rounds: number): number {
    const { actor } = this.model;
    const dealer = new Dealer(rules);
    const { position, order } = dealer;
    const { board } = position;
    const policy = tunedPolicy(rules);
    const random = new FastRandom('master curve');
    const plays = new Int16Array(MAX_PLAYS);
    let total = 0;
    for (let round = 0; round < rounds; round++) {
      dealer.deal(random);
      dealer.leadTopTile();
      for (position.skipToPlacement(order); board.winners === 0; position.skipToPlacement(order)) {
        const count = board.listPlays(plays);
        const isActors = board.sideOf(board.turn) === 0;
        if (isActors && count > 1) actor.evaluate(position, plays, count, this.frames);
        position.place(isActors ? (plays[actor.bestOf(count, this.frames)] ?? 0) : policy.choose(board, plays, count));
      }
      total += board.edgeOf(0);
    }
    return total / rounds;
  }
}
