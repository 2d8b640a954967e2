/**
 * Teaches `master` by self-play from random weights, and writes src/bots/master/weights.bin.
 * Usage: npx tsx scripts/master/train.ts [GAME…]
 *
 * Games that are not named keep the weights that they have. Every run gives the same bytes.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { GAMES, type Game } from '../../src/bots/master/games';
import type { Model } from '../../src/bots/master/model';
import { readMasterWeights, writeMasterWeights } from '../../src/bots/master/weights-file';
import { at } from '../../src/engine';
import { Training } from './training';

const OUTPUT = 'src/bots/master/weights.bin';
const ROUNDS = 3_000_000;
const REPORTS = 20;
const ROUNDS_A_REPORT = 10_000;

function train(game: Game): Model {
  const training = new Training(game, ROUNDS);
  for (let report = 1; report <= REPORTS; report++) {
    training.advanceTo(report / REPORTS);
    const edges = game.tables.map((rules) => training.edgeOverPolicy(rules, ROUNDS_A_REPORT).toFixed(2));
    console.log(`${game.name} ${report}/${REPORTS}: the actor alone gains ${edges.join(' and ')} on expert's playouts`);
  }
  return training.model;
}

const names = GAMES.map(({ name }) => name);
const asked = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = asked.find((name) => !names.includes(name));
if (unknown) throw new Error(`No game "${unknown}". There are: ${names.join(', ')}.`);

const kept = names.every((name) => asked.includes(name)) ? [] : readMasterWeights(readFileSync(OUTPUT)).models;
const models = GAMES.map((game, index) => (asked.includes(game.name) ? train(game) : at(kept, index)));
writeFileSync(OUTPUT, writeMasterWeights(models));
