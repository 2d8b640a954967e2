import { beforeEach, expect, test, vi } from 'vitest';
import { documentsSetAside } from '../../src/storage/documents';

const start = () => import('../../src/store/preferences');

beforeEach(() => {
  localStorage.clear();
  vi.resetModules();
});

test('settings last across visits, with fields that a later release added', async () => {
  localStorage.setItem('dominoes:settings', '{"version":1,"pace":"fast","later":3}');
  (await start()).changeSettings({ sound: false });
  vi.resetModules();
  expect((await start()).useSettings.getState()).toMatchObject({
    pace: 'fast',
    sound: false,
    later: 3,
    theme: 'green',
  });
});

test.each([
  ['{"version":1,"pace', 'damaged'],
  ['{"version":2,"pace":"fast"}', 'newer'],
])('%s is set aside as it is', async (content, why) => {
  localStorage.setItem('dominoes:settings', content);
  const { useSettings, changeSettings } = await start();
  changeSettings({ sound: false });
  expect(useSettings.getState().pace).toBe('normal');
  expect(documentsSetAside()).toMatchObject([{ content, why }]);
});

test('a streak counts new puzzles solved at the first try', async () => {
  const { recordAnswer, useProgress } = await start();
  for (const id of ['1', '2', '2']) recordAnswer('placement', id, { right: true, firstTry: true });
  expect(useProgress.getState().placement.streak).toBe(2);
  recordAnswer('placement', '3', { right: false, firstTry: true });
  recordAnswer('placement', '3', { right: true, firstTry: false });
  expect(useProgress.getState().placement).toEqual({ solved: ['1', '2', '3'], streak: 0, bestStreak: 2 });
});
