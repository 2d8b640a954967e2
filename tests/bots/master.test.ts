import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { edgeOverPolicy } from '../../scripts/master/curve';
import { writeMasterWeights } from '../../scripts/master/write-weights';
import { sampleDeals } from '../../src/bots';
import { heuristicMove } from '../../src/bots/heuristic';
import { BadWeights, masterMove, readMasterWeights } from '../../src/bots/master';
import { Beliefs } from '../../src/bots/master/beliefs';
import { Evaluator } from '../../src/bots/master/evaluator';
import { learnedGameOf } from '../../src/bots/master/games';
import { Lookahead } from '../../src/bots/master/lookahead';
import { trailsOf } from '../../src/bots/master/trail';
import { SIGNATURE } from '../../src/bots/master/weights-file';
import { SearchRoot } from '../../src/bots/search/root';
import { expertMove } from '../../src/bots/search/search';
import type { Worlds } from '../../src/bots/search/worlds';
import {
  applyMove,
  legalMoves,
  PRESET_NAMES,
  presetRules,
  range,
  seatView,
  seededRandom,
  shuffled,
  sum,
  type Rules,
} from '../../src/engine';
import { TileSet } from '../../src/engine/tile-set';
import { anyRules } from '../support/arbitraries';
import { firstRound } from '../support/games';
import { keyOf, livePositions, position, sweep } from './support';

const file = readFileSync('src/bots/master/weights.bin');
const weights = readMasterWeights(file);

const LEARNED: [string, Rules][] = [
  ['Classic', presetRules('classic')],
  ['Classic with a free lead', { ...presetRules('classic'), lead: 'free', target: 20 }],
  ['Partners', presetRules('partners')],
  ['Jamaican with a given first lead', { ...presetRules('jamaican'), firstLead: 2 }],
  ['Dominican with any lead', { ...presetRules('dominican'), lead: 'rotate' }],
];

const choicesOf = (rules: Rules, seed: number) =>
  livePositions(rules, seed).filter((round) => legalMoves(round).length > 1);

describe('master', () => {
  it('moves legally under every option', () => {
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      const rounds = livePositions(rules, seed);
      const round = rounds[seed % rounds.length]!;
      expect(legalMoves(round)).toContainEqual(masterMove(seatView(round), seed, weights));
    });
    fc.assert(property, { seed: 7, numRuns: sweep(20) });
  });

  it.each(LEARNED)('in %s makes one legal move, however the hidden tiles lie and its own are listed', (_, rules) => {
    const fresh = readMasterWeights(file);
    let rearranged = 0;
    for (const [seed, round] of range(sweep(1))
      .flatMap((deal) => choicesOf(rules, deal).filter((_, index) => index % 2 === 0))
      .entries()) {
      const move = masterMove(seatView(round), seed, weights);
      expect(legalMoves(round)).toContainEqual(move);
      const other = { ...round, ...sampleDeals(seatView(round), seed, 1)[0]! };
      if (keyOf(other) !== keyOf(round)) rearranged++;
      const view = seatView(other);
      const random = seededRandom(seed);
      const listed = { ...view, hand: shuffled(view.hand, random), legal: shuffled(view.legal, random) };
      expect(masterMove(listed, seed, fresh)).toEqual(move);
    }
    expect(rearranged).toBeGreaterThan(1);
  });

  it('uses its networks in these presets only', () => {
    const learned = PRESET_NAMES.filter((name) => learnedGameOf(presetRules(name)));
    expect(learned).toEqual([
      'classic',
      'classic-2v2',
      'partners',
      'dominican',
      'puerto-rican',
      'venezuelan',
      'jamaican',
    ]);
  });

  it.each([
    ['All Fives', presetRules('all-fives')],
    ['Cuban', presetRules('cuban')],
    ['Classic at four seats', presetRules('classic', 4)],
  ])("makes expert's moves in %s", (_, rules) => {
    const views = range(sweep(1)).flatMap((deal) =>
      choicesOf(rules, deal)
        .slice(1, 4)
        .map((round) => seatView(round)),
    );
    expect(views.length).toBeGreaterThan(2);
    expect(views.map((view) => masterMove(view, 1, weights))).toEqual(views.map((view) => expertMove(view, 1)));
  });

  it('refuses to move out of turn', () => {
    const round = position({ players: 2, handSize: 3 }, ['6-6 2-1 3-1', '6-2 5-3 6-0'], '6-6');
    expect(() => masterMove(seatView(round, 0), 1, weights)).toThrow('not on turn');
  });
});

describe.each(weights.models)('the search in $game.name', (model) => {
  const [{ rules }] = model.game.tables;

  it('has an actor that beats the policy of expert on its own', () => {
    for (const table of model.game.tables) {
      expect(edgeOverPolicy(model, weights.frames, table.rules, 2000) / table.unit).toBeGreaterThan(1 / 32);
    }
  });

  it('keeps its effort bounded throughout the longest rounds of random moves, which no deal explains', () => {
    const longest = range(sweep(30))
      .map((seed) => choicesOf(rules, seed))
      .sort((a, b) => b.length - a.length);
    const efforts = longest
      .slice(0, sweep(1))
      .flat()
      .flatMap((round) => {
        const view = seatView(round);
        const { worlds, plays } = new SearchRoot(view, 1);
        if (plays.length === 1) return [];
        const lookahead = new Lookahead(worlds, trailsOf(view), model, weights.frames);
        expect(plays).toContain(lookahead.bestPlay(plays));
        return [lookahead.evaluator.evaluations];
      });
    expect(Math.max(...efforts)).toBeGreaterThan(5000);
    expect(Math.max(...efforts)).toBeLessThan(35_000);
  });

  it('guesses the next hand better from the choices than from the facts alone', () => {
    let gain = 0;
    for (const seed of range(24)) {
      let round = firstRound(rules, seed);
      while (round.chain.length < 9 && !round.result)
        round = applyMove(round, heuristicMove(seatView(round), 'medium', 1));
      if (round.result) continue;
      const view = seatView(round);
      const { worlds } = new SearchRoot(view, 1);
      const next = worlds.board.seatAfter(view.seat);
      const hand = TileSet.of(round.hands[next]!);
      const hitsOf = (source: Worlds | Beliefs) =>
        sum(range(200).map(() => (source.next(), worlds.board.hands[next]!.countShared(hand)))) / 200;
      gain += hitsOf(new Beliefs(worlds, trailsOf(view), new Evaluator(model, weights.frames))) - hitsOf(worlds);
    }
    expect(gain).toBeGreaterThan(1);
  });
});

describe('the file of weights', () => {
  const contentOf = (bytes: Uint8Array) => inflateRawSync(bytes.subarray(SIGNATURE.length));
  const fileOf = (bytes: Uint8Array) => Buffer.concat([SIGNATURE, deflateRawSync(bytes, { level: 0 })]);
  const content = contentOf(file);

  it('weighs at most 2 MB', () => {
    expect(file.length).toBeLessThanOrEqual(2_000_000);
  });

  it('is written back as it was read', () => {
    expect(content.equals(contentOf(writeMasterWeights(weights.models)))).toBe(true);
  });

  it.each([
    ['is not the file', Buffer.from('<!doctype html>')],
    ['is not the file', Buffer.alloc(0)],
    ['damaged', file.subarray(0, -1)],
    ['cut short', fileOf(content.subarray(0, -1))],
    ['too long', fileOf(Buffer.concat([content, Buffer.alloc(1)]))],
    ['another release', fileOf(Buffer.from(content).fill(0, 0, 4))],
  ])('is refused with "%s"', (cause, bytes) => {
    expect(() => readMasterWeights(bytes)).toThrow(BadWeights);
    expect(() => readMasterWeights(bytes)).toThrow(cause);
  });
});
