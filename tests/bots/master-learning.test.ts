import { describe, expect, it } from 'vitest';
import { edgeOverPolicy } from '../../scripts/master/curve';
import { Dealer } from '../../scripts/master/dealer';
import { Learner } from '../../scripts/master/learner';
import { Training } from '../../scripts/master/training';
import { writeMasterWeights } from '../../scripts/master/write-weights';
import { sampleDeals } from '../../src/bots';
import { Appraiser, FORECAST_OUTPUTS, settle, turnRound } from '../../src/bots/master/forecast';
import { GAMES, type Game } from '../../src/bots/master/games';
import { Kernel } from '../../src/bots/master/kernel';
import * as layout from '../../src/bots/master/layout';
import { blankModel, modelBytes } from '../../src/bots/master/model';
import { CHOICE_BYTES, outputsOf, type Network } from '../../src/bots/master/network';
import { TrackedBoard } from '../../src/bots/master/tracked-board';
import { trailsOf } from '../../src/bots/master/trail';
import { boardOf, emptyBoard } from '../../src/bots/search/board';
import { MAX_PLAYS } from '../../src/bots/search/ends';
import { FastRandom } from '../../src/bots/search/fast-random';
import { Goal } from '../../src/bots/search/goal';
import { isPlacement, presetRules, range, seatView, sum, tileIndex, type Round } from '../../src/engine';
import { TileSet } from '../../src/engine/tile-set';
import { livePositions, sweep } from './support';

const { FIRST_UNITS, SECOND_UNITS, FRAME_BYTES } = layout;

const tracked = (round: Round) => new TrackedBoard(boardOf(round), trailsOf(seatView(round)).at(-1));

/** A game's networks with random weights. */
function workbench(game: Game) {
  const kernel = new Kernel(4 * modelBytes(game) + CHOICE_BYTES);
  const model = blankModel(kernel, game);
  const random = new FastRandom('test');
  new Learner(model.actor, random);
  const learner = new Learner(model.critic, random);
  const frames = kernel.reserve(CHOICE_BYTES);
  /** Evaluates every play, and gives the shared features and then those of each play. */
  const listsOf = (network: Network, position: TrackedBoard) => {
    const plays = new Int16Array(MAX_PLAYS);
    const count = position.board.listPlays(plays);
    network.evaluate(position, plays, count, frames);
    const starts = range(count + 1).map((frame) => (frames + frame * FRAME_BYTES) / 4);
    return starts.map((start) => [...kernel.integers.subarray(start + 1, start + 1 + kernel.integers[start]!)]);
  };
  return { ...model, kernel, learner, frames, listsOf };
}

function plainOutputs(weights: Float64Array, features: number[]): number[] {
  const row = (feature: number) => layout.FEATURE_ROWS / 4 + feature * FIRST_UNITS;
  const first = range(FIRST_UNITS).map((unit) => Math.max(0, sum(features.map((each) => weights[row(each) + unit]!))));
  const second = range(SECOND_UNITS).map((unit) => {
    const inputs = first.map((value, from) => value * weights[from * SECOND_UNITS + unit]!);
    return Math.max(0, weights[layout.SECOND_BIASES / 4 + unit]! + sum(inputs));
  });
  return range(FORECAST_OUTPUTS).map((output) => {
    const inputs = second.map(
      (value, from) => value * weights[layout.OUTPUT_WEIGHTS / 4 + output * SECOND_UNITS + from]!,
    );
    return weights[layout.OUTPUT_BIASES / 4 + output]! + sum(inputs);
  });
}

it("the kernel's outputs and gradient are those of plain arithmetic", () => {
  const { critic, kernel, learner, frames, listsOf } = workbench(GAMES[0]!);
  const dealer = new Dealer(presetRules('classic'));
  dealer.deal(new FastRandom('deal'));
  const [shared, ...plays] = listsOf(critic, dealer.position);
  const weights = Float64Array.from(critic.weights);
  const outputs = () => plays.map((features) => plainOutputs(weights, [...shared!, ...features]));
  for (const [play, values] of outputs().entries()) {
    for (const [output, value] of values.entries()) {
      const index = outputsOf(frames, play) + output;
      expect(kernel.floats[index]).toBeCloseTo(value, 6);
      kernel.floats[index + (layout.ERRORS - layout.OUTPUTS) / 4] = value - output;
    }
  }
  learner.learn(frames, 1, 3);

  const loss = () =>
    sum(
      outputs()
        .slice(1, 3)
        .flatMap((values) => values.map((value, output) => (value - output) ** 2 / 2)),
    );
  const rows = [shared![0]!, plays[0]![0]!, plays[2]![0]!].map(
    (feature) => layout.FEATURE_ROWS + feature * layout.ROW_BYTES,
  );
  const parts = [0, 2048, 16_000, layout.SECOND_BIASES, layout.OUTPUT_WEIGHTS + 128, layout.OUTPUT_BIASES, ...rows];
  const probes = parts.flatMap((start) => range(8).map((step) => start / 4 + 3 * step));
  for (const index of probes) {
    const before = loss();
    weights[index]! += 1e-7;
    expect(learner.gradient[index]).toBeCloseTo((loss() - before) / 1e-7, 3);
  }
  expect(probes.filter((index) => learner.gradient[index] !== 0).length).toBeGreaterThan(20);
});

describe.each(GAMES)('$name', (game) => {
  const rounds = game.tables.flatMap(({ rules }) => range(sweep(4)).map((seed) => livePositions(rules, seed)));

  it("the actor's features ignore the hidden tiles, the critic's do not, and all are within bounds", () => {
    const { actor, critic, listsOf } = workbench(game);
    let noticed = 0;
    for (const round of rounds.flat()) {
      const position = tracked(round);
      const other = position.clone();
      other.board.setHands(sampleDeals(seatView(round), 1, 1)[0]!.hands.map(TileSet.of));
      expect(listsOf(actor, other)).toEqual(listsOf(actor, position));
      if (String(listsOf(critic, other)) !== String(listsOf(critic, position))) noticed++;
      for (const network of [actor, critic]) {
        const [shared, ...plays] = listsOf(network, position);
        expect(Math.max(shared!.length, ...plays.map(({ length }) => length))).toBeLessThanOrEqual(layout.MAX_FEATURES);
        expect(Math.min(...shared!)).toBeGreaterThanOrEqual(0);
        expect(Math.max(...shared!)).toBeLessThan(Math.min(...plays.flat()));
        expect(Math.max(...plays.flat())).toBeLessThan(network.features.count);
      }
    }
    expect(noticed).toBeGreaterThan(rounds.flat().length / 2);
  });

  it('the trail of a view is the one that self-play keeps, and never rules out a tile that is held', () => {
    for (const [, led, ...later] of rounds) {
      const position = tracked(led!);
      const order = Uint8Array.from([...led!.deal.hands.flat(), ...led!.deal.pile], tileIndex);
      for (const round of later) {
        const { move } = round.history.at(-1)!;
        if (!isPlacement(move)) continue;
        position.skipToPlacement(order);
        position.place(position.board.ends.playOf(move));
        expect(position.trail).toEqual(tracked(round).trail);
        const { board, trail } = position;
        const fits = (hand: TileSet, seat: number) =>
          range(7).every((pip) => hand.countFitting(1 << pip) <= trail.mayHold(seat, pip));
        expect(board.hands.every(fits)).toBe(true);
      }
    }
  });
});

describe('training', () => {
  it('gives the same weights every time', () => {
    const [one, two] = range(2).map(() => {
      const training = new Training(GAMES[1]!);
      training.practise(3, 1, 0);
      return Buffer.from(writeMasterWeights([training.finish()]));
    });
    expect(one!.equals(two!)).toBe(true);
  });

  it('soon makes the actor stronger', () => {
    const training = new Training(GAMES[0]!);
    const edge = () => edgeOverPolicy(training.model, training.frames, presetRules('classic'), 2000);
    const before = edge();
    training.practise(60, 1, 1);
    expect(edge()).toBeGreaterThan(before + 2);
  }, 60_000);
});

describe('a forecast', () => {
  const settled = (edge: number) => {
    const forecast = new Float32Array(FORECAST_OUTPUTS);
    settle(forecast, edge);
    return forecast;
  };
  const worth = (scores: number[], points: number) => {
    const board = emptyBoard(presetRules('classic'), 5, scores);
    return new Appraiser(board, new Goal(board, 0), 16).utility(board, settled(points / 16));
  };

  it("turned round is the other side's", () => {
    const forecast = settled(1.5625);
    turnRound(forecast);
    expect(forecast).toEqual(settled(-1.5625));
  });

  it('where rounds are counted, is a chance to win the round, which may wipe the score', () => {
    const { rules } = GAMES[2]!.tables[1]!;
    const board = emptyBoard(rules, 5, [5, 0]);
    const chance = (edge: number) => new Appraiser(board, new Goal(board, 0), 2).utility(board, settled(edge / 2));
    expect([chance(1), chance(0), chance(-1)]).toEqual([1, 0.75, 0.5].map((each) => expect.closeTo(each)));
  });

  it('is worth the chance to win the match', () => {
    expect(worth([0, 0], 18) + worth([0, 0], -18)).toBeCloseTo(1);
    expect(worth([0, 0], 43)).toBeGreaterThan(worth([0, 0], 21) + 0.1);
    expect(worth([90, 95], 8)).toBeCloseTo(1);
    expect(worth([90, 95], 32)).toBeCloseTo(1);
    expect(worth([90, 95], -18)).toBeCloseTo(0);
  });
});
