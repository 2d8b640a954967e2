import type { Game } from '../../src/bots/master/games';
import { Kernel } from '../../src/bots/master/kernel';
import { blankModel, modelBytes, type Model } from '../../src/bots/master/model';
import { CHOICE_BYTES } from '../../src/bots/master/network';
import { FastRandom } from '../../src/bots/search/fast-random';
import { at, range } from '../../src/engine';
import { Dealer } from './dealer';
import { SELF_PLAY_BYTES, SelfPlay } from './self-play';

/** Rounds between two steps of the optimiser. */
export const BATCH = 64;
/** Four rounds have a prize, and the fifth stands for all later ones. */
const PRIZE_ROUNDS = 5;
const TOP_RATE = 0.0015;
const WARM_UP_BATCHES = 100;
/** Of the actor's choices, in the game's unit. */
const HOT_TEMPERATURE = 0.06;
const COLD_TEMPERATURE = 0.025;

/** One game's networks in training. The same calls give the same weights. */
export class Training {
  readonly model: Model;
  /** The address of spare room for one choice, for trying the model out. */
  readonly frames: number;
  private readonly random: FastRandom;
  private readonly selfPlay: SelfPlay;
  /** By table, a dealer for each round that has another prize. */
  private readonly tables: { dealers: Dealer[]; unit: number }[];
  private played = 0;

  /** A `parent` gives the first weights of all the features that it has too. */
  constructor(game: Game, parent?: Model) {
    const kernel = new Kernel(4 * modelBytes(game) + SELF_PLAY_BYTES + CHOICE_BYTES);
    this.model = blankModel(kernel, game);
    this.random = new FastRandom('master training', game.name);
    this.selfPlay = new SelfPlay(this.model, this.random);
    if (parent) for (const part of ['actor', 'critic'] as const) this.model[part].weights.set(parent[part].weights);
    this.tables = game.tables.map(({ rules, unit }) => ({
      dealers: range(rules.roundPrizes ? PRIZE_ROUNDS : 1).map((round) => new Dealer(rules, round)),
      unit,
    }));
    this.frames = kernel.reserve(CHOICE_BYTES);
  }

  /** Plays and learns, while the heat goes evenly from one value to another. At 1 it learns fastest and explores most. */
  practise(batches: number, firstHeat: number, lastHeat: number): void {
    const { selfPlay, random, tables } = this;
    for (let batch = 0; batch < batches; batch++) {
      const heat = firstHeat + ((lastHeat - firstHeat) * batch) / batches;
      for (let round = 0; round < BATCH; round++) {
        const { dealers, unit } = at(tables, this.played++ % tables.length);
        const dealer = at(dealers, this.played % dealers.length);
        const freeLeads = dealer.position.board.rules.lead === 'highest-double' ? 0.1 : 0.5;
        dealer.deal(random);
        if (random.fraction() >= freeLeads) dealer.leadTopTile();
        selfPlay.play(dealer, unit, COLD_TEMPERATURE + heat * (HOT_TEMPERATURE - COLD_TEMPERATURE));
      }
      const rate = TOP_RATE * heat * Math.sqrt(heat) * Math.min(1, this.played / (BATCH * WARM_UP_BATCHES));
      selfPlay.actor.step(rate);
      selfPlay.critic.step(rate);
    }
  }

  /** The model, ready to be written. */
  finish(): Model {
    this.selfPlay.actor.clearUnused();
    this.selfPlay.critic.clearUnused();
    return this.model;
  }
}
