import { expect, test } from 'vitest';
import type { Argument } from '../../src/coach/advice';
import { presetRules } from '../../src/engine';
import { en } from '../../src/i18n/en';
import { describeFigures, describeReason } from '../../src/ui/coach/words';
import { playersOf } from '../../src/ui/players/players';

const rules = presetRules('classic');
const setting = { t: en, rules, players: playersOf(en, rules, ['', 'Gus']) };

test.each<[Argument['reason'], string, string | null]>([
  [
    { code: 'heavy', count: 8, than: 0 },
    'It gets a heavier tile out of the hand.',
    'It sheds 8 pips (0 with the 0-0).',
  ],
  [
    { code: 'narrows', seat: 1, count: 2, than: 5 },
    'It leaves Gus fewer answers.',
    'Of the tiles that Gus may hold, 2 fit (5 with the 0-0).',
  ],
  [{ code: 'starves', seat: 1, pip: 4 }, 'Gus has no fours, and it leaves one open.', null],
])('a reason is an idea, and its figures stand apart: %o', (reason, idea, figures) => {
  const argument: Argument = { move: { kind: 'lead', tile: '4-4' }, rival: { kind: 'lead', tile: '0-0' }, reason };
  expect([describeReason(setting, argument), describeFigures(setting, argument)]).toEqual([idea, figures]);
});
