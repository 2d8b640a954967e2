import { afterEach, expect, test, vi } from 'vitest';
import { FIRST_STEPS } from '../../src/state/new-match';
import { newDevice, newTab, type Tab } from '../support/devices';

afterEach(() => void vi.restoreAllMocks());

const KEY = 'dominoes:settings';
const settingsOf = (tab: Tab) => tab.preferences.settingsStore.getState();

function deviceWith(settings: object | string) {
  const device = newDevice();
  device.localStorage.setItem(KEY, typeof settings === 'string' ? settings : JSON.stringify(settings));
  return { ...device, stored: () => JSON.parse(device.localStorage.getItem(KEY)!) };
}

const NEWER = {
  version: 1,
  name: 'Zoé',
  theme: 'sunset',
  later: 3,
  setup: { options: { players: 3, target: 50, jokers: true }, levels: ['hard', 'oracle'] },
};

test('what a newer release stored costs no other setting, and is kept', async () => {
  const device = deviceWith(NEWER);
  const tab = device.openTab();
  const setup = { options: { players: 3, target: 50 }, levels: ['hard', 'medium'] };
  expect(settingsOf(tab)).toMatchObject({ name: 'Zoé', theme: 'green' });
  expect(settingsOf(tab).setup).toEqual(setup);
  tab.preferences.changeSettings({ sound: false });
  await tab.newMatches.startMatch(tab.newMatches.lastSetup());
  expect(device.stored()).toMatchObject({ ...NEWER, sound: false });
  expect((await tab.library.loadLists()).setAside).toEqual([]);
  expect(JSON.parse(await device.openTab().backUp()).settings).toMatchObject(NEWER);
});

test('a newer value that the player replaces is set aside, and called newer', async () => {
  const device = deviceWith(NEWER);
  const tab = device.openTab();
  tab.preferences.changeSettings({ theme: 'blue' });
  expect(device.stored()).toMatchObject({ ...NEWER, theme: 'blue' });
  expect((await tab.library.loadLists()).setAside).toMatchObject([{ why: 'newer', content: JSON.stringify(NEWER) }]);
});

test('a document of a newer version is read field by field, and keeps its version', () => {
  const device = deviceWith({ version: 2, pace: 'fast', sound: 'loud' });
  const tab = device.openTab();
  tab.preferences.changeSettings({ numerals: true });
  expect(settingsOf(tab)).toMatchObject({ pace: 'fast', sound: true });
  expect(device.stored()).toMatchObject({ version: 2, pace: 'fast', sound: 'loud', numerals: true });
});

test('a damaged document is set aside as it is', async () => {
  const content = '{"version":1,"pace';
  const tab = deviceWith(content).openTab();
  tab.preferences.changeSettings({ sound: false });
  expect((await tab.library.loadLists()).setAside).toMatchObject([{ content, why: 'damaged' }]);
});

test('settings that a tab of release 1.0 moved aside are still used', async () => {
  const device = newDevice();
  device.localStorage.setItem('dominoes:aside:settings-1', JSON.stringify({ version: 1, name: 'Zoé' }));
  device.openTab().preferences.changeSettings({ sound: false });
  expect(settingsOf(device.openTab())).toMatchObject({ name: 'Zoé', sound: false });
  expect(device.localStorage.length).toBe(1);
});

test('progress that could not be read at the start is added to, not replaced', async () => {
  const device = newDevice();
  device.openTab().preferences.recordAnswer('placement', '1', 'right');
  const refusal = vi.spyOn(device.localStorage, 'getItem').mockImplementation(() => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  const tab = device.openTab();
  tab.preferences.recordAnswer('placement', '2', 'right');
  expect(tab.told()).toEqual(['cannot-save']);
  expect(await tab.makeBackup()).toBeNull();
  expect(JSON.parse(await tab.makeUnsaved().text()).progress.placement.solved).toEqual(['2']);
  refusal.mockRestore();
  await tab.retries.tryNow();
  expect(tab.told()).not.toContain('cannot-save');
  expect(device.openTab().preferences.progressStore.getState().placement.solved).toEqual(['1', '2']);
});

test('a tab that has missed a change adds to it', () => {
  const device = newDevice();
  const [stale, other] = [device.openTab(), device.openTab()];
  other.preferences.recordAnswer('placement', '1', 'right');
  stale.preferences.recordAnswer('placement', '2', 'right');
  expect(device.openTab().preferences.progressStore.getState().placement).toMatchObject({
    solved: ['1', '2'],
    streak: 2,
  });
});

test('First steps leaves what Play starts as it is', async () => {
  const { newMatches } = newTab();
  const before = newMatches.lastSetup();
  await newMatches.startMatch(FIRST_STEPS);
  expect(newMatches.lastSetup()).toEqual(before);
});

test('a streak counts new puzzles solved at the first try', () => {
  const { recordAnswer, progressStore } = newTab().preferences;
  for (const id of ['1', '2', '2']) recordAnswer('placement', id, 'right');
  expect(progressStore.getState().placement.streak).toBe(2);
  recordAnswer('placement', '3', 'wrong');
  recordAnswer('placement', '3', 'right');
  expect(progressStore.getState().placement).toEqual({ solved: ['1', '2', '3'], streak: 0, bestStreak: 2 });
});

test.each([
  ['placement', 'wrong'],
  ['placement', 'helped'],
  ['bestMove', 'wrong'],
  ['bestMove', 'helped'],
] as const)('a %s puzzle that was %s adds nothing to the streak after a reload', (kind, answer) => {
  const device = newDevice();
  device.openTab().preferences.recordAnswer(kind, '1', answer);
  const { recordAnswer, progressStore } = device.openTab().preferences;
  recordAnswer(kind, '1', 'right');
  expect(progressStore.getState()[kind]).toEqual({ solved: ['1'], streak: 0, bestStreak: 0 });
  const other = kind === 'placement' ? 'bestMove' : 'placement';
  recordAnswer(other, '1', 'right');
  expect(progressStore.getState()[other].streak).toBe(1);
});
