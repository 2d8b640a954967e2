import { expect, test } from 'vitest';
import { optionsOf, presetRules, PRESETS, range, sum } from '../../src/engine';
import { ladderPartner, partnersAgainst } from '../../src/progress/partners';
import { MOST_PERIODS, statisticsOf } from '../../src/progress/statistics';
import type { Summary } from '../../src/storage/summary';

const [WON, LOST] = [{ winners: [0] }, { winners: [1] }];

/** Matches that ended in this order, listed latest first as the library lists them. */
const matches = (...changes: Partial<Summary>[]): Summary[] =>
  changes
    .map((change, index): Summary => ({
      version: 1,
      id: `m${index}`,
      finishedAt: 1000 + index,
      seed: `seed ${index}`,
      options: { players: 2 },
      names: ['', ''],
      levels: [null, 'medium'],
      assisted: false,
      rounds: 1,
      scores: [0, 100],
      winners: [0],
      doublesDealt: [0, 0],
      pipsDealt: [0, 0],
      draws: [0, 0],
      ...change,
    }))
    .reverse();

const figures = (...changes: Partial<Summary>[]) => statisticsOf(matches(...changes), []).unassisted;

test('a match that was imported again counts once', () => {
  expect(figures({ seed: 'a' }, { seed: 'a' }, { seed: 'a', scores: [5, 100] }).played).toBe(2);
});

test('with no matches every figure is zero', () => {
  expect(figures()).toMatchObject({ played: 0, streak: 0, byGame: [], mistakes: [], luck: { pips: { you: 0 } } });
});

test('wins are counted by game, level and table size, team wins and shared wins included', () => {
  const counted = figures(
    { ...WON, options: { players: 2, target: 50 } },
    { ...LOST, options: { players: 4, ...PRESETS.partners }, levels: [null, 'hard', 'hard', 'hard'] },
    { ...WON, options: { players: 4, ...PRESETS.partners }, levels: [null, 'hard', 'hard', 'easy'] },
    { winners: [0, 2], options: { players: 3, draw: 'one' }, levels: [null, 'medium', 'medium'] },
  );
  expect(counted).toMatchObject({ played: 4, won: 3 });
  expect(counted.byGame).toEqual([
    { key: 'classic', played: 1, won: 1 },
    { key: 'partners', played: 2, won: 1 },
    { key: 'house', played: 1, won: 1 },
  ]);
  expect(counted.byLevel).toEqual([
    { key: 'medium', played: 2, won: 2 },
    { key: 'hard', played: 1, won: 0 },
    { key: 'mixed', played: 1, won: 1 },
  ]);
  expect(counted.byPlayers).toEqual([
    { key: 2, played: 1, won: 1 },
    { key: 3, played: 1, won: 1 },
    { key: 4, played: 2, won: 1 },
  ]);
});

test('streaks follow the order in which the matches ended', () => {
  expect(figures(WON, WON, WON, LOST, WON)).toMatchObject({ streak: 1, bestStreak: 3 });
  expect(figures(WON, LOST)).toMatchObject({ streak: 0, bestStreak: 1 });
});

test('an assisted match neither ends nor lengthens a streak, and its review stands apart', () => {
  const reviews = [{ id: 'm1', rounds: [{ round: 0, choices: 2, cost: 3 }] }];
  const played = matches(WON, { ...LOST, assisted: true }, WON, { ...WON, assisted: true });
  const { unassisted, assisted } = statisticsOf(played, reviews);
  expect(unassisted).toMatchObject({ played: 2, won: 2, streak: 2, mistakes: [] });
  expect(assisted).toMatchObject({ played: 2, won: 1, streak: 1, mistakes: [{ choices: 2, cost: 3 }] });
});

test('luck is by round, and the bots of one table count as one player', () => {
  const { luck, rounds } = figures(
    { rounds: 3, doublesDealt: [6, 3], pipsDealt: [120, 130], draws: [2, 8] },
    { options: { players: 3 }, doublesDealt: [2, 0, 2], pipsDealt: [40, 20, 40], draws: [0, 1, 3] },
  );
  expect(rounds).toBe(4);
  expect(luck).toEqual({ doubles: { you: 2, bots: 1 }, pips: { you: 40, bots: 40 }, draws: { you: 0.5, bots: 2.5 } });
});

test('mistakes go by match, earliest first, and leave out reviews with no choice or no finished match', () => {
  const round = (index: number, choices: number, cost: number) => ({ round: index, choices, cost });
  const reviews = [
    { id: 'm2', rounds: [round(0, 4, 1)] },
    { id: 'm1', rounds: [round(0, 0, 0)] },
    { id: 'm0', rounds: [round(0, 3, 2), round(1, 2, 4.5)] },
    { id: 'unfinished', rounds: [round(0, 9, 9)] },
  ];
  expect(statisticsOf(matches(WON, WON, WON), reviews).unassisted.mistakes).toEqual([
    { until: 1000, matches: 1, choices: 5, cost: 6.5 },
    { until: 1002, matches: 1, choices: 4, cost: 1 },
  ]);
});

test('many reviewed matches fall into periods of like size, with none lost', () => {
  const played = matches(...range(5003).map(() => WON));
  const reviews = played.map(({ id }) => ({ id, rounds: [{ round: 0, choices: 2, cost: 1 }] }));
  const { mistakes } = statisticsOf(played, reviews).unassisted;
  expect(mistakes).toHaveLength(MOST_PERIODS);
  expect(new Set(mistakes.map((period) => period.matches))).toEqual(new Set([250, 251]));
  expect(sum(mistakes.map(({ cost }) => cost))).toBe(5003);
  expect(mistakes.at(-1)!.until).toBe(played[0]!.finishedAt);
});

test('shared matches and games of Stars count nowhere, and end no streak', () => {
  const stars = { options: optionsOf(presetRules('stars')) };
  const counted = figures(
    WON,
    { ...LOST, marks: { shared: true } },
    { ...LOST, ...stars },
    { ...WON, marks: { shared: false } },
  );
  expect(counted).toMatchObject({ played: 2, streak: 2, rounds: 2 });
});

test('costs in rounds won are kept apart from costs in points', () => {
  const reviews = [5, 0.25].map((cost, index) => ({ id: `m${index}`, rounds: [{ round: 0, choices: 2, cost }] }));
  const played = matches(WON, { options: optionsOf(presetRules('jamaican')) });
  expect(statisticsOf(played, reviews).unassisted).toMatchObject({
    mistakes: [{ cost: 5 }],
    roundMistakes: [{ cost: 0.25 }],
  });
});

test('the statistics and the ladder tell with whom a match was won', () => {
  const options = { players: 4, ...PRESETS.partners };
  const played: Partial<Summary>[] = [
    { ...WON, options, levels: [null, 'hard', 'medium', 'hard'] },
    { ...LOST, options, levels: [null, 'hard', 'easy', 'hard'] },
    { ...WON, options: { players: 4 }, levels: [null, 'hard', 'hard', 'hard'] },
  ];
  expect(figures(...played).byPartner).toEqual([
    { key: 'easy', played: 1, won: 0 },
    { key: 'medium', played: 1, won: 1 },
  ]);
  expect(figures(...played).byLevel).toEqual([{ key: 'hard', played: 3, won: 2 }]);
  expect(partnersAgainst(matches(...played), 'partners', 'hard')).toEqual(['medium']);
  expect(partnersAgainst(matches(...played), 'partners', 'medium')).toEqual([]);
  expect(partnersAgainst(matches(...played), 'classic', 'hard')).toEqual([]);
  expect([ladderPartner('medium', 'hard'), ladderPartner('expert', 'hard')]).toEqual(['medium', 'hard']);
});
