import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sampleDeals } from '../../src/bots';
import { BadWeights, masterMove, readMasterWeights } from '../../src/bots/master';
import { gameOf } from '../../src/bots/master/games';
import { writeMasterWeights } from '../../src/bots/master/weights-file';
import { expertMove } from '../../src/bots/search/search';
import {
  legalMoves,
  PRESET_NAMES,
  presetRules,
  range,
  seatView,
  seededRandom,
  shuffled,
  type Rules,
} from '../../src/engine';
import { anyRules } from '../support/arbitraries';
import { keyOf, livePositions, position, sweep } from './support';

const file = readFileSync('src/bots/master/weights.bin');
const weights = readMasterWeights(file);

const LEARNED: [string, Rules][] = [
  ['Classic', presetRules('classic')],
  ['Classic with a free lead', { ...presetRules('classic'), lead: 'free', target: 20 }],
  ['Partners', presetRules('partners')],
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
      .flatMap((deal) => choicesOf(rules, deal))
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
    expect(rearranged).toBeGreaterThan(2);
  });

  it('uses its networks in these presets only', () => {
    const learned = PRESET_NAMES.filter((name) => gameOf(presetRules(name)));
    expect(learned).toEqual(['classic', 'partners', 'dominican', 'venezuelan']);
  });

  it.each([
    ['All Fives', presetRules('all-fives')],
    ['Cuban', presetRules('cuban')],
    ['Classic at four seats', presetRules('classic', 4)],
  ])("makes expert's moves in %s", (_, rules) => {
    const views = range(sweep(1)).flatMap((deal) =>
      choicesOf(rules, deal)
        .slice(0, 5)
        .map((round) => seatView(round)),
    );
    expect(views.length).toBeGreaterThan(3);
    expect(views.map((view) => masterMove(view, 1, weights))).toEqual(views.map((view) => expertMove(view, 1)));
  });

  it('refuses to move out of turn', () => {
    const round = position({ players: 2, handSize: 3 }, ['6-6 2-1 3-1', '6-2 5-3 6-0'], '6-6');
    expect(() => masterMove(seatView(round, 0), 1, weights)).toThrow('not on turn');
  });
});

describe('the file of weights', () => {
  it('weighs at most 1.5 MB gzipped', () => {
    expect(gzipSync(file).length).toBeLessThanOrEqual(1_500_000);
  });

  it('is written back as it was read', () => {
    expect(file.equals(writeMasterWeights(weights.models))).toBe(true);
  });

  it.each([
    ['is not the file', Buffer.from('<!doctype html>')],
    ['is not the file', Buffer.alloc(0)],
    ['cut short', file.subarray(0, -1)],
    ['too long', Buffer.concat([file, Buffer.alloc(1)])],
    ['another release', Buffer.from(file).fill(0, file.indexOf('\n') + 1, file.indexOf('\n') + 5)],
  ])('is refused with "%s"', (cause, bytes) => {
    expect(() => readMasterWeights(bytes)).toThrow(BadWeights);
    expect(() => readMasterWeights(bytes)).toThrow(cause);
  });
});
