import { ActorFeatures } from './actor-features';
import { CriticFeatures } from './critic-features';
import type { Game } from './games';
import type { Kernel } from './kernel';
import { Network, networkBytes } from './network';

/** What is learned for one game. */
export interface Model {
  readonly game: Game;
  readonly actor: Network;
  readonly critic: Network;
}

export const modelBytes = ({ tables: [{ rules }] }: Game): number =>
  networkBytes(new ActorFeatures(rules)) + networkBytes(new CriticFeatures(rules));

/** Its weights are all zero. */
export const blankModel = (kernel: Kernel, game: Game): Model => ({
  game,
  actor: new Network(kernel, new ActorFeatures(game.tables[0].rules)),
  critic: new Network(kernel, new CriticFeatures(game.tables[0].rules)),
});
