/** What a partner gains by reading a person's customs: `npx tsx scripts/measure-reading.ts [ROUNDS]`. */
import { BASELINES } from '../src/bots/baselines';
import { Inference } from '../src/bots/search/inference';
import { SearchRoot } from '../src/bots/search/root';
import { expertMove, tunedPolicy } from '../src/bots/search/search';
import { botView } from '../src/bots/seed';
import {
  applyMove,
  at,
  dealFor,
  HUMAN,
  newMatch,
  nextRound,
  PARTNER,
  presetRules,
  range,
  seatView,
  withOptions,
  type SeatView,
  type Tile,
} from '../src/engine';
import { TileSet } from '../src/engine/tile-set';
import { describeGains, gainOf, playPair } from './paired-rounds';

const DEALS = 300;
const GUESSES = 200;
const ROUNDS = Number(process.argv[2] ?? 2000);

const rules = withOptions(presetRules('partners'), { firstLead: 1 });

/** How many of the person's tiles an imagined deal has right, on average. */
function tilesGuessed(view: SeatView, hand: readonly Tile[]): number {
  const { worlds } = new SearchRoot(view, 0);
  const [inference, held] = [new Inference(worlds, tunedPolicy(rules)), TileSet.of(hand)];
  let [right, total] = [0, 0];
  for (let guess = 0; guess < GUESSES; guess++) {
    inference.next();
    right += inference.weight * at(worlds.board.hands, HUMAN).countShared(held);
    total += inference.weight;
  }
  return right / total;
}

// Here a trial's rounds are the partner's choices, and its edge is the tiles that reading adds.
const trials = range(DEALS).map((index) => {
  const trial = { games: 1, matchesWon: 0, roundsWon: 0, rounds: 0, edge: 0 };
  let round = nextRound(newMatch(rules), dealFor(`reading/${index}`, 0, rules));
  while (!round.result) {
    const [view, hand] = [seatView(round), at(round.hands, HUMAN)];
    if (round.turn === PARTNER && view.legal.length > 1) {
      trial.rounds++;
      trial.edge += tilesGuessed(botView(round), hand) - tilesGuessed(view, hand);
    }
    round = applyMove(round, BASELINES.customary(view, index));
  }
  return trial;
});
console.log(`Reading adds ${gainOf(trials, 3)} tiles guessed right.`);

// The bare search keeps no customs, so all that it makes of a person is the reading.
const pairs = range(ROUNDS).map((index) => playPair(expertMove, rules, `read/${index}`));
console.log(`It gains ${describeGains(pairs)}.`);
