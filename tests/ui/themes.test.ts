import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { THEMES } from '../../src/storage/settings';

/** axe-core cannot judge text on a gradient, which is what the table is. So the tokens are judged here. */

const SHEET = readFileSync('src/ui/kit/tokens.css', 'utf8');

function tokensOf(theme: string): Record<string, string> {
  const blocks = [':root {', `:root[data-theme='${theme}'] {`].map(
    (start) => SHEET.split(start)[1]?.split('\n}')[0] ?? '',
  );
  return Object.fromEntries([...blocks.join().matchAll(/--([\w-]+): (.+);/g)].map(([, name, value]) => [name, value]));
}

/** Red, green, blue from 0 to 255, and the opacity. */
function colourOf(tokens: Record<string, string>, name: string): number[] {
  const value = tokens[name]!;
  if (value.startsWith('var')) return colourOf(tokens, value.slice(6, -1));
  if (value.startsWith('rgb')) return value.match(/\d+/g)!.map((part, index) => Number(part) / (index === 3 ? 100 : 1));
  const digits = value.length === 4 ? value.replace(/\w/g, '$&$&') : value;
  return [...digits.match(/\w\w/g)!.map((pair) => parseInt(pair, 16)), 1];
}

const over = (below: number[], above: number[]) =>
  [0, 1, 2].map((part) => below[part]! + (above[part]! - below[part]!) * above[3]!);

function luminance(colour: number[]) {
  const [red, green, blue] = colour.map((part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05;
}

const GROUNDS = ['felt-lit', 'felt', 'felt-edge', 'felt-lit shade', 'felt-edge shade', 'panel', 'panel raised'];

const PAIRS = [
  ...['ink', 'ink-soft'].flatMap((ink) => GROUNDS.map((ground) => [ink, ground])),
  ...['accent', 'good', 'bad', 'us-ink', 'them-ink'].flatMap((ink) =>
    ['felt', 'felt-edge', 'felt-lit shade', 'panel raised'].map((ground) => [ink, ground]),
  ),
  ...['accent', 'bad', 'gold'].map((ground) => [`on-${ground}`, ground]),
  ['ink', 'felt-lit raised'],
  ['ink-soft', 'felt lost-dusk'],
] as [string, string][];

test.each(THEMES)('every text has a contrast of 4.5 in the %s theme', (theme) => {
  const tokens = tokensOf(theme);
  const faint = PAIRS.flatMap(([ink, ground]) => {
    const layers = ground.split(' ').map((name) => colourOf(tokens, name));
    const [a, b] = [luminance(colourOf(tokens, ink)), luminance(layers.reduce(over))];
    const contrast = Math.max(a / b, b / a);
    return contrast >= 4.5 ? [] : [`${ink} on ${ground}: ${contrast.toFixed(2)}`];
  });
  expect(faint).toEqual([]);
});
