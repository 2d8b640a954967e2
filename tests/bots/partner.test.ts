import { describe, expect, test } from 'vitest';
import { analyse, chooseMove } from '../../src/bots';
import { BASELINES } from '../../src/bots/baselines';
import { mannersIn, type Custom } from '../../src/bots/partner/customs';
import { Inference } from '../../src/bots/search/inference';
import { SearchRoot } from '../../src/bots/search/root';
import { tunedPolicy } from '../../src/bots/search/search';
import { botView } from '../../src/bots/seed';
import { playTrial } from '../../src/cli/arena/contest';
import { readArenaOptions } from '../../src/cli/arena/options';
import { formatReport, keepingOf, reportOf } from '../../src/cli/arena/report';
import { answerTo } from '../../src/cli/bot';
import { levelMove } from '../../src/cli/level-move';
import {
  moveKey,
  newMatch,
  nextRound,
  PARTNER,
  presetRules,
  PRESETS,
  range,
  rulesOf,
  seatView,
  type Round,
  type SeatView,
} from '../../src/engine';
import { dealOf, firstRound, play, randomPositions } from '../support/games';

const HANDS = [
  '6-6 6-5 6-4 6-0 5-5 5-0 0-0',
  '6-3 4-4 4-3 4-2 4-0 2-2 2-0',
  '6-2 5-3 3-3 3-2 3-1 1-1 1-0',
  '6-1 5-4 5-2 5-1 4-1 3-0 2-1',
];

const after = (moves: string, rules = presetRules('partners')) =>
  play(nextRound(newMatch(rules), dealOf(HANDS)), moves);

const keeping = (round: Round, custom: Custom) =>
  mannersIn(seatView(round))
    .filter(({ kept }) => kept.includes(custom))
    .map(({ move }) => moveKey(move))
    .sort();

const FREE_LEAD = rulesOf({ players: 4, ...PRESETS.partners, firstLead: 1 });

describe('the customs', () => {
  test.each<[Custom, string, string[]]>([
    ['respect', '6-6 6-3@6-6', ['3-1@6-3', '3-2@6-3', '3-3@6-3', '3-5@6-3']],
    ['cover', '6-6 6-3@6-6 3-5@6-3', ['6-1@6-6']],
    [
      'press',
      '6-6 6-3@6-6 3-1@6-3 6-1@6-6 pass pass 1-1@3-1 1-2@6-1 pass 2-4@2-1 1-0@1-1 0-3@1-0 4-6@4-2 3-4@3-0 6-2@6-4',
      ['4-1@4-3'],
    ],
  ])('%s names the moves that keep it', (custom, moves, kept) => {
    expect(keeping(after(moves), custom)).toEqual(kept);
  });

  test('a free lead is from the longest number', () => {
    expect(keeping(after('', FREE_LEAD), 'strength')).toEqual(['6-0', '6-4', '6-5', '6-6']);
  });

  test('the customary player keeps one that it can', () => {
    expect(moveKey(BASELINES.customary(seatView(after('6-6 6-3@6-6 3-5@6-3')), 0))).toBe('6-1@6-6');
  });
});

describe('the partner of a person', () => {
  const contestOf = (...flags: string[]) =>
    readArenaOptions(['rung-3', 'customary', '--partner', 'customary', ...flags])!.contest;

  test.each(['dominican', 'brazilian', 'kozel'])('respects and covers a led double in %s', (preset) => {
    const shareWith = (...flags: string[]) => {
      const contest = contestOf('--preset', preset, ...flags);
      const { respect, cover } = keepingOf(range(12).map((index) => playTrial(contest, index)));
      return (respect.kept + cover.kept) / (respect.turns + cover.turns);
    };
    expect(shareWith('--person')).toBeGreaterThan(Math.max(0.75, shareWith()));
  });

  const turns = range(40)
    .flatMap((seed) => randomPositions(firstRound(presetRules('dominican'), seed), seed))
    .filter((round) => !round.result && round.turn === PARTNER)
    .map(botView)
    .filter(({ legal }) => legal.length > 1);

  test.each(['rung-3', 'medium', 'master'] as const)('never declines a certain win, as %s', (level) => {
    const choices = turns
      .filter(({ hand }) => hand.length > 1 && hand.length <= 3)
      .map((view) => ({ view, wins: analyse(view, 0, 10).filter(({ certainWin }) => certainWin) }))
      .filter(({ view, wins }) => wins.length > 0 && wins.length < view.legal.length);
    expect(choices.length).toBeGreaterThan(0);
    for (const { view, wins } of choices)
      expect(wins.map(({ move }) => move)).toContainEqual(levelMove(view, level, 0));
  });

  test('is as it was on the two lowest rungs', () => {
    for (const view of turns) {
      const plain = { ...view, partner: undefined } as unknown as SeatView;
      expect(chooseMove(view, 'rung-2', 1)).toEqual(chooseMove(plain, 'rung-2', 1));
    }
  });

  test('takes a free lead as a sign of a long number', () => {
    const round = after('6-6 6-3@6-6', FREE_LEAD);
    const sixesIn = (view: SeatView) => {
      const { worlds } = new SearchRoot(view, 0);
      const inference = new Inference(worlds, tunedPolicy(view.rules));
      let [sixes, total] = [0, 0];
      for (let deal = 0; deal < 2000; deal++) {
        inference.next();
        sixes += inference.weight * worlds.board.hands[0]!.countFitting(1 << 6);
        total += inference.weight;
      }
      return sixes / total;
    };
    expect(sixesIn(botView(round))).toBeGreaterThan(sixesIn(seatView(round)) + 0.1);
  });

  test('is asked for in a request, and only in a team game', () => {
    const request = {
      rules: PRESETS.partners,
      seat: 2,
      hand: HANDS[2]!.split(' '),
      level: 'rung-3',
      partner: 'person',
    };
    const turn = {
      history: [
        [0, '6-6'],
        [1, '6-3@6-6'],
      ],
      legal: ['6-2@6-6', '3-3@6-3'],
    };
    const answer = (changes: object) => answerTo(JSON.stringify({ ...request, ...turn, ...changes }));
    expect(answer({ partner: undefined })).toEqual({ move: '6-2@6-6' });
    expect(answer({})).toEqual({ move: '3-3@6-3' });
    expect(answer({ partner: 'human' })).toEqual({ error: '"partner" must be "person" or left out, not "human"' });
    expect(answer({ rules: { players: 4, handSize: 7 }, scores: [0, 0, 0, 0] })).toEqual({
      error: '"partner" needs a game with "teams"',
    });
  });

  test('has its customs printed by the arena, which refuses a partner without teams', () => {
    const contest = contestOf('--preset', 'partners');
    const trials = range(10).map((index) => playTrial(contest, index));
    expect(formatReport(reportOf(contest, trials))).toMatch(/Covers the opponents' led double +\d+\.\d% +\d+/);
    expect(() => contestOf()).toThrow('--partner needs a game with teams');
  });
});
