import { fireEvent, screen, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { optionsOf, PRESET_NAMES, presetRules, range, readRules, rulesOf, type Rules } from '../../src/engine';
import { LANGUAGES } from '../../src/i18n';
import { defaultsOf } from '../../src/storage/documents';
import { SETTINGS } from '../../src/storage/settings';
import { GAME_GROUPS, gameOf } from '../../src/ui/players/games';
import { edited, withChanges, withPreset, type Choosing } from '../../src/ui/screens/setup/draft';
import { LevelsField } from '../../src/ui/screens/setup/LevelsField';
import { MessagesContext } from '../../src/ui/services/app';
import { replaceWith } from '../../src/ui/services/navigation';
import { emptyDatabase } from '../support/library';
import { render } from '../support/mount';
import { app, renderGame, renewApp } from '../support/render';

beforeEach(async () => {
  await emptyDatabase();
  renewApp();
  app.preferences.settingsStore.setState(defaultsOf(SETTINGS));
});
afterEach(() => vi.restoreAllMocks());

// Queries by role take seconds among so many controls.
const press = (text: string) => userEvent.click(screen.getByText(text));
const radio = (name: string) => screen.queryByLabelText<HTMLInputElement>(name);
const choose = (name: string) => userEvent.click(radio(name)!);
const group = (name: string) => screen.queryByText(name)?.closest('fieldset') ?? null;
const offered = (name: string) => [...group(name)!.querySelectorAll('input')].map(({ value }) => value);
const games = () => offered('Which dominoes do you play?');

async function openSetup() {
  replaceWith('/setup');
  renderGame();
  await screen.findByText('Which dominoes do you play?', {}, { timeout: 10_000 });
}

test('only what applies is offered, and Play remembers the last rules', async () => {
  await openSetup();
  const teams = () => screen.queryByLabelText<HTMLInputElement>(/^Two against two/);
  const capicua = () => group('Capicúa');
  expect([teams(), radio('Fives'), capicua()]).toEqual([null, null, null]);
  await choose('Partners');
  expect([teams()!.checked, capicua()!.textContent]).toEqual([true, expect.stringContaining('the 5-2')]);
  await choose('All Fives');
  expect([teams(), radio('All branch'), capicua()]).toEqual([null, null, null]);
  expect(offered('Play to')).toEqual(['25', '100', '150', '200', 'other']);
  await choose('Ivan the Wolf');
  await press('Play');
  await screen.findByText('Most points win');
  expect(app.preferences.settingsStore.getState().setup).toEqual({
    options: optionsOf(presetRules('all-fives')),
    levels: ['hard'],
  });
});

test('in Spanish a partner is named by family, so that a girl’s name gets no “el”', async () => {
  const { container } = render(
    <MessagesContext value={await LANGUAGES.get('es')!.load()}>
      <LevelsField rules={presetRules('partners')} levels={['hard', 'hard', 'hard']} onChange={vi.fn()} />
    </MessagesContext>,
  );
  expect(container.textContent).toContain('Ivan, el Lobo');
  expect(container.textContent).toContain('Iris, de la familia Lobo');
});

test('the region’s game comes first, and Classic is still the one chosen', async () => {
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['en-US', 'es-PR']);
  await openSetup();
  expect([games()[0], games().toSorted(), radio('Classic')!.checked]).toEqual([
    'puerto-rican',
    PRESET_NAMES.toSorted(),
    true,
  ]);
});

test('First steps leaves the bots’ level, Stars seats five, and a long game says so', async () => {
  await openSetup();
  await choose('Ivan the Wolf');
  await choose('First steps');
  expect(group('Opponent')!.querySelector<HTMLInputElement>(':checked')!.value).toBe('hard');
  await choose('Stars');
  expect([offered('Players'), screen.queryByText(/^A long match/)]).toEqual([['2', '3', '4', '5'], null]);
  await choose('Jamaican');
  await press('Play');
  const card = await screen.findByRole('region', { name: 'Rules of this match' });
  expect(card.textContent).toContain('A long match');
});

test('My table is saved, comes first, and a replaced one can be had back', async () => {
  const before = optionsOf(presetRules('cuban'));
  app.preferences.changeSettings({ myTable: before });
  await openSetup();
  await choose('Dominican');
  await userEvent.click(within(group('Capicúa')!).getByLabelText('30'));
  await press('Replace My table');
  expect(rulesOf(app.preferences.settingsStore.getState().myTable!)).toEqual({
    ...presetRules('dominican'),
    capicua: 30,
  });
  expect([games()[0], radio('My table')!.checked]).toEqual(['mine', true]);
  await press('Saved. Undo');
  expect(app.preferences.settingsStore.getState().myTable).toEqual(before);
  await choose('My table');
  expect([radio('My table')!.checked, radio('Double-nine')!.checked]).toEqual([true, true]);
  await press('Forget My table');
  expect([radio('My table'), radio('Cuban')!.checked]).toEqual([null, true]);
});

test('from any game and table, choosing a game gives that game', () => {
  expect(Object.values(GAME_GROUPS).flat().toSorted()).toEqual(PRESET_NAMES.toSorted());
  const tables = [...PRESET_NAMES.map((name) => presetRules(name)), presetRules('classic', 6)];
  for (const table of tables)
    for (const name of PRESET_NAMES) {
      const rules = withPreset(table, name, 1000);
      expect([readRules(optionsOf(rules)).ok, gameOf(rules)]).toEqual([true, name]);
    }
  for (const players of range(6).slice(2))
    expect(withChanges(presetRules('stars'), { players })).toEqual(presetRules('stars', players));
});

test('the target in the field is the match’s, and one out of range is never saved in part', async () => {
  await openSetup();
  const chosen = () => group('Play to')!.querySelector<HTMLInputElement>(':checked')!.value;
  async function type(target: string) {
    await choose('Other');
    await userEvent.clear(radio('Your own target')!);
    await userEvent.type(radio('Your own target')!, target);
  }
  await choose('Dominican');
  await type('150');
  await userEvent.click(within(group('Capicúa')!).getByLabelText('30'));
  await choose('Dominican');
  expect([chosen(), radio('Your own target')]).toEqual(['200', null]);
  await type('1500');
  await press('Save as My table');
  expect(app.preferences.settingsStore.getState().myTable!.target).toBe(200);
});

test('a double tap on Save does not undo it', async () => {
  await openSetup();
  await choose('Cuban');
  await press('Save as My table');
  fireEvent.click(screen.getByText('Saved. Undo'), { detail: 2 });
  expect(app.preferences.settingsStore.getState().myTable).toEqual(optionsOf(presetRules('cuban')));
});

test('a house rule that another one turns off comes back with it, unless it was turned off by hand', () => {
  const rules = presetRules('dominican');
  const after = (...changes: Partial<Rules>[]) => changes.reduce<Choosing>(edited, { rules }).rules;
  expect(after({ handSize: 6 })).toMatchObject({ openingPass: 0, passAround: 0 });
  expect(after({ handSize: 6 }, { chuchazo: 25 }, { handSize: 7 })).toEqual({ ...rules, chuchazo: 25 });
  expect(after({ doubles: 'branch' }, { doubles: 'line' })).toEqual(rules);
  expect(after({ passAround: 0 }, { handSize: 6 }, { handSize: 7 })).toEqual({ ...rules, passAround: 0 });
});

test('Home leads a newcomer to Play, and to no page that is still empty', async () => {
  replaceWith('/');
  renderGame();
  const more = await screen.findByRole('navigation');
  expect([...more.children].map(({ textContent }) => textContent)).toEqual(['Puzzles', 'Rules', 'Settings']);
  expect([...document.querySelectorAll('.primary > b')].map(({ textContent }) => textContent)).toEqual(['Play']);
});
