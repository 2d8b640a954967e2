import { expect, test, vi } from 'vitest';
import {
  LEVELS,
  newMatch,
  optionsOf,
  presetRules,
  range,
  type Level,
  type PresetName,
  type Rules,
} from '../../src/engine';
import { boutRules } from '../../src/progress/bouts';
import { opponentName } from '../../src/progress/families';
import {
  beatenIn,
  climbedGame,
  crownsIn,
  fullTargetOf,
  LADDER_GAMES,
  ladderSetup,
  ladderWinOf,
  marksEarnedBy,
  nextOpponent,
} from '../../src/progress/ladder';
import type { Summary } from '../../src/storage/summary';
import { FOUR_PLACES } from '../browser/support/positions';
import { newDevice, newTab, type Tab } from '../support/devices';
import { wonMatch } from '../support/won-match';

function win(game: PresetName, bots: Level[], rules: Partial<Rules> = {}, more: Partial<Summary> = {}) {
  const options = optionsOf({ ...presetRules(game, bots.length + 1), ...rules });
  return { options, levels: [null, ...bots], winners: [0], assisted: false, ...more } as Summary;
}

test.each<[string, Summary, object | null]>([
  ['a plain win', win('classic', ['rung-3']), { game: 'classic', beaten: 'rung-3', isCrown: true }],
  ['a mixed table', win('draw', ['hard', 'rung-2', 'expert']), { game: 'draw', beaten: 'rung-2', isCrown: true }],
  ['a higher target', win('classic', ['hard'], { target: 200 }), { game: 'classic', beaten: 'hard', isCrown: true }],
  ['a bout', win('classic', ['hard'], { target: 25 }), { game: 'classic', beaten: 'hard', isCrown: false }],
  ['less than a bout', win('dominican', ['hard', 'hard', 'hard'], { target: 99 }), { game: 'dominican', why: 'short' }],
  [
    'a weaker partner',
    win('partners', ['hard', 'easy', 'expert']),
    { game: 'partners', beaten: 'hard', isCrown: true },
  ],
  ['a stronger partner', win('partners', ['hard', 'expert', 'expert']), { game: 'partners', why: 'partner' }],
  ['help', win('classic', ['hard'], {}, { assisted: true }), { game: 'classic', why: 'assisted' }],
  ['a stand-in', win('classic', ['hard'], {}, { marks: { standIn: true } }), { game: 'classic', why: 'stand-in' }],
  ['a friend’s match', win('classic', ['hard'], {}, { marks: { shared: true } }), { game: 'classic', why: 'shared' }],
  ['a loss', win('classic', ['hard'], {}, { winners: [1] }), null],
  ['a shared win', win('classic', ['hard', 'hard'], {}, { winners: [0, 1] }), null],
  ['open hands', win('first-steps', ['hard'], { target: 100 }), null],
  ['house rules', win('classic', ['hard'], { handSize: 3 }), null],
])('the ladder and %s', (_, summary, expected) => expect(ladderWinOf(summary)).toEqual(expected));

test('the next opponent stands above the strongest that was beaten in that game', () => {
  const wins = [win('classic', ['medium']), win('classic', ['easy']), win('block', ['master'])];
  expect((['classic', 'draw', 'block'] as const).map((game) => nextOpponent(marksEarnedBy(wins), game))).toEqual([
    'rung-8',
    'easy',
    null,
  ]);
  expect(ladderSetup(presetRules('cuban'), 'hard', 'easy').levels).toEqual(['hard', 'easy', 'hard']);
});

test('every ladder has a bout below its own target, and only a full match gives a crown', () => {
  for (const game of LADDER_GAMES) expect(fullTargetOf(boutRules(game))).toBeGreaterThan(boutRules(game).target);
  const marks = marksEarnedBy([win('classic', ['easy']), win('classic', ['rung-2'], { target: 25 })]);
  expect([[...crownsIn(marks, 'classic')], [...beatenIn(marks, 'classic')]]).toEqual([['easy'], ['easy', 'rung-2']]);
});

test('Play climbs until a game is chosen, and neither choice undoes the other', async () => {
  const { newMatches, preferences, get } = newTab();
  async function played() {
    const { match, details } = await get(await newMatches.startPlay());
    return [match.rules.target, details.levels[1]];
  }
  expect(await played()).toEqual([25, 'easy']);
  preferences.changeProgress({ beaten: ['classic/bout:easy'] });
  expect(await played()).toEqual([25, 'rung-2']);
  await newMatches.startMatch(ladderSetup(presetRules('dominican'), 'hard'));
  expect(climbedGame(preferences.settingsStore.getState(), ['classic/bout:easy'])).toBe('classic');
  await newMatches.startOnLadder(ladderSetup(boutRules('block'), 'easy'));
  expect(await played()).toEqual([200, 'hard']);
});

const annotationsOf = (tab: Tab) => tab.preferences.progressStore.getState().beaten;

test('a mark outlasts its match, and comes back with a backup', async () => {
  const [before, after] = [newTab(), newTab()];
  const id = await before.newMatches.addMatch(wonMatch(), { levels: [null, 'rung-4'] });
  await before.newMatches.addMatch(wonMatch(), { levels: [null, 'expert'] }, { standIn: true });
  await vi.waitFor(() => expect(annotationsOf(before)).toEqual(['classic:rung-4']));
  await before.library.deleteMatch(id);
  await before.library.emptyDeleted([id]);
  await after.restore(await before.backUp());
  await after.library.loadOverview();
  expect(annotationsOf(after)).toEqual(['classic:rung-4']);
});

test.each(['the journal', 'the database'])(
  'a shared win in %s marks the ladder only while the player calls it their own, however late the paint',
  async (place) => {
    const late: (() => void)[] = [];
    const tab = newDevice().openTab({ afterPaint: (work) => void late.push(work) });
    const id = await tab.newMatches.receiveMatch(wonMatch(), { levels: [null, 'rung-4'] });
    await tab.library.markShared(id, false);
    expect(nextOpponent(annotationsOf(tab), 'classic')).toBe('rung-5');
    if (place === 'the database') await tab.saver.flush();
    await tab.library.markShared(id, true);
    expect(annotationsOf(tab)).toEqual([]);
    for (const work of late) work();
    await tab.library.loadOverview();
    expect(annotationsOf(tab)).toEqual([]);
  },
);

test('sixty opponents have sixty names', () => {
  expect(new Set(LEVELS.flatMap((level) => range(5).map((member) => opponentName(level, member)))).size).toBe(60);
});

test('a new match names its seats by family, and a record keeps the names that it has', async () => {
  const tab = newTab();
  const namesOf = async (id: Promise<string>) => (await tab.get(await id)).details.names;
  const levels = [null, 'rung-9', 'easy', 'rung-9'] as const;
  const fresh = newMatch(presetRules('classic', 4));
  expect(await namesOf(tab.newMatches.addMatch(fresh, { levels }))).toEqual(['', 'Zora', 'Pico', 'Zita']);
  const released = { names: ['Ana', ''], levels: [null, 'expert'] } as const;
  expect(await namesOf(tab.newMatches.receiveMatch(FOUR_PLACES, released))).toEqual(['Ana', '']);
});
