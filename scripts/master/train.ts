/**
 * Teaches `master` by self-play, and writes src/bots/master/weights.bin.
 * Usage: npx tsx scripts/master/train.ts [GAME…]
 *
 * Games that are not named keep the weights that they have. Every run gives the same bytes.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { GAMES, type Game } from '../../src/bots/master/games';
import type { Model } from '../../src/bots/master/model';
import { readMasterWeights } from '../../src/bots/master/weights-file';
import { at } from '../../src/engine';
import { edgeOverPolicy } from './curve';
import { BATCH, Training } from './training';
import { rounded, writeMasterWeights } from './write-weights';

const OUTPUT = 'src/bots/master/weights.bin';
const BATCHES_A_STAGE = 1000;
const ROUNDS_A_REPORT = 4000;

/** How many stages each game is learned at full heat, and over how many more it cools to nothing. */
const STAGES: Readonly<Record<Game['name'], { hot: number; cooling: number; parent?: Game['name'] }>> = {
  classic: { hot: 16, cooling: 48 },
  partners: { hot: 8, cooling: 22 },
  islands: { hot: 5, cooling: 40, parent: 'partners' },
  'classic-2v2': { hot: 10, cooling: 35 },
};

function train(game: Game, known: readonly Model[]): Model {
  const { hot, cooling, parent } = STAGES[game.name];
  const heatAt = (stage: number): number => 1 - Math.max(0, stage - hot) / cooling;
  const training = new Training(
    game,
    known.find((each) => each.game.name === parent),
  );
  const { model, frames } = training;
  for (let stage = 1; stage <= hot + cooling; stage++) {
    training.practise(BATCHES_A_STAGE, heatAt(stage - 1), heatAt(stage));
    const edges = game.tables.map(({ rules }) => edgeOverPolicy(model, frames, rules, ROUNDS_A_REPORT).toFixed(2));
    const rounds = stage * BATCHES_A_STAGE * BATCH;
    console.log(`${game.name}, ${rounds} rounds: the actor gains ${edges.join(' and ')} on expert's playout policy`);
  }
  return rounded(training.finish());
}

const names: string[] = GAMES.map(({ name }) => name);
const asked = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = asked.find((name) => !names.includes(name));
if (unknown) throw new Error(`No game "${unknown}". There are: ${names.join(', ')}.`);

const kept = names.every((name) => asked.includes(name)) ? [] : readMasterWeights(readFileSync(OUTPUT)).models;
const models: Model[] = [];
for (const [index, game] of GAMES.entries())
  models.push(asked.includes(game.name) ? train(game, models) : at(kept, index));
writeFileSync(OUTPUT, writeMasterWeights(models));
