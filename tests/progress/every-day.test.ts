import { expect, test } from 'vitest';
import { playMatch } from '../../scripts/play-match';
import { chooseMove } from '../../src/bots';
import { tilesShowing } from '../../src/coach/evidence';
import { at, legalMoves, matchWinners, presetRules, range, rewind, type Level, type Placement } from '../../src/engine';
import { facesOf, nextAnimal } from '../../src/progress/animals';
import { doneOn, edgeOf, placeAmong, readDay } from '../../src/progress/days';
import { recordsOver } from '../../src/progress/rivals';
import { dealOfDay } from '../../src/puzzles/daily';
import { passedOn, turnsSincePlayer } from '../../src/scene/news';
import { playedByRival } from '../../src/state/day-play';
import { addFeats, featsIn } from '../../src/storage/feats';
import { newTab } from '../support/devices';

const DAY = readDay('2026-12-29')!;

test('the first animal lets a child win more often than not, and the last does not', () => {
  const winsAgainst = (animal: Level) =>
    range(150).filter((seed) => {
      const match = playMatch(presetRules('stars'), `child ${seed}`, (view) =>
        view.seat === 0 ? view.legal[0]! : chooseMove(view, animal, seed),
      );
      return matchWinners(match)!.join() === '0';
    }).length / 150;
  expect(winsAgainst('easy')).toBeGreaterThan(0.55);
  expect(winsAgainst('medium')).toBeLessThan(0.55);
});

test('every animal is met before one is met again, and a family has five faces', () => {
  const prizes = [...range(7).map((seed) => `easy:${seed}`), 'rung-2:a', 'rung-4:b'];
  expect([nextAnimal([]), nextAnimal(prizes), facesOf(prizes, 'easy')]).toEqual(['easy', 'rung-3', 5]);
});

test('a place is shared with those who did as well', () => {
  expect([20, 5, -30].map((edge) => placeAmong(edge, [14, 5, 19, -4]))).toEqual([1, 3, 5]);
});

test('a deal of the player’s own game fills the day, and counts in the month’s record', () => {
  const days = { puzzles: [], deals: { '2026-12-29 cuban': { begunAt: 0, moves: '', edge: 5, rivals: [0, 5, 9, 9] } } };
  expect(doneOn(days, { solved: [] }, DAY).deal).toBe(true);
  expect(recordsOver(days, [DAY]).map(({ ahead, even, behind }) => `${ahead}${even}${behind}`)).toEqual([
    '100',
    '010',
    '001',
    '001',
  ]);
  expect(recordsOver(days, [DAY + 1])).toEqual([]);
});

test('a replay ends with the result that is listed for its rival', async () => {
  const tab = newTab();
  const bots = {
    ...tab.bots,
    ask: async (...asked: Parameters<typeof chooseMove>) => ({
      ok: true as const,
      value: { move: chooseMove(...asked), isStandIn: false },
    }),
  };
  const { level, edge } = dealOfDay(DAY).rivals[1]!;
  expect(edgeOf((await playedByRival({ ...tab, bots }, { day: DAY, game: 'classic' }, level))!)).toBe(edge);
});

const DOMINICAN = playMatch(presetRules('dominican'), 'news', (view) => view.legal[0]!);

test('the table tells who laid and who passed since the player moved', () => {
  const round = DOMINICAN.rounds.find(({ history }) =>
    history.some(({ seat, move }) => seat === 3 && move.kind === 'pass'),
  )!;
  const pass = round.history.findIndex(({ seat, move }) => seat === 3 && move.kind === 'pass');
  const now = rewind(round, pass + 1);
  expect(turnsSincePlayer(now).map(({ seat }) => seat)).toEqual([1, 2, 3]);
  expect(new Set(passedOn(now, 3))).toEqual(new Set(now.ends.map(({ pip }) => pip)));
  expect(turnsSincePlayer(rewind(round, pass + 2))).toEqual([]);

  const { tile, pip } = at(now.ends, 0);
  const reason = { code: 'starves', seat: 3, pip } as const;
  expect(tilesShowing(now, { move: legalMoves(now)[0] as Placement, reason, rival: null })).toContain(tile);
});

test('a match’s feats are those of the player’s side', () => {
  const ours = DOMINICAN.rounds.filter(({ result }) => result!.winners.join() === '0');
  const passes = DOMINICAN.rounds
    .flatMap(({ history }) => history)
    .filter(({ seat, move }) => seat % 2 && move.kind === 'pass');
  const feats = addFeats(DOMINICAN.rounds.map(featsIn));
  expect(feats).toMatchObject({
    roundsWon: ours.length,
    blocksWon: ours.filter(({ result }) => result!.end === 'blocked').length,
  });
  expect(feats.passesForced).toBeGreaterThan(0);
  expect(feats.passesForced).toBeLessThanOrEqual(passes.length);
});
