import { afterEach, expect, test, vi } from 'vitest';
import { createInput } from '../../src/ui/services/input';
import { canVibrate } from '../../src/ui/services/sound';

afterEach(() => void vi.unstubAllGlobals());

const pointsWith = (pointer: string) =>
  vi.stubGlobal('matchMedia', (query: string) => ({ matches: query === `(pointer: ${pointer})` }));

test.each([
  ['Safari’s mouse, which has no pressure', 'fine', { pressure: 0, width: 1 }, true],
  ['a finger', 'coarse', { pressure: 0, width: 30 }, true],
  ['a screen reader on a phone', 'coarse', { pressure: 0, width: 1 }, false],
  ['a screen reader on a computer', 'fine', { pressure: 0, width: 0 }, false],
])('the press of %s is told from a key', (_, pointer, press, isPointer) => {
  pointsWith(pointer);
  const input = createInput();
  window.dispatchEvent(Object.assign(new Event('pointerdown'), press));
  expect(input.usesPointer()).toBe(isPointer);
});

test.each([
  ['Chrome/120.0.0.0 Mobile Safari/537.36', 'coarse', true],
  ['Chrome/120.0.0.0 Safari/537.36', 'fine', false],
  ['(Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0', 'coarse', false],
])('vibration is offered only where it works: %s', (userAgent, pointer, isOffered) => {
  pointsWith(pointer);
  vi.stubGlobal('navigator', { userAgent, vibrate: vi.fn() });
  expect(canVibrate()).toBe(isOffered);
});
