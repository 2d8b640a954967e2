import { expect, test } from 'vitest';
import { hintFor, judge } from '../../src/coach/advice';
import { track } from '../../src/coach/tracker';
import { moveKey, PRESET_NAMES, presetRules, seatView, setOf, type Options } from '../../src/engine';
import { en } from '../../src/i18n/en';
import { describeHint, describeVerdict } from '../../src/ui/coach/words';
import { playersOf } from '../../src/ui/players/players';
import { position } from '../bots/support';
import { firstRound, randomPositions } from '../support/games';
import { CLUB_TABLE, LIGHTEST_HAND } from './examples';
import { placements } from './positions';

interface Position {
  hands: string[];
  moves?: string;
}

function under({ hands, moves }: Position, options: Partial<Options>) {
  const seats = { players: hands.length, teams: hands.length === 4, handSize: hands[0]!.split(' ').length };
  const round = position({ ...CLUB_TABLE, ...seats, target: 500, ...options }, hands, moves);
  const hint = hintFor(seatView(round));
  const setting = { t: en, players: playersOf(en, round.rules, []), rules: round.rules };
  return { round, setting, move: moveKey(hint.move), text: describeHint(setting, hint) };
}

test.each([
  {
    rule: { block: 'lightest-hand' },
    ...LIGHTEST_HAND,
    without: '0-1@3-0',
    hint: 'Play the 5-0. It blocks the game with 1 pip in hand. That wins the count.',
  },
  {
    rule: { capicua: 100 },
    hands: ['4-2 2-1 6-1 1-1', '4-3 6-3 6-6 5-5'],
    moves: '4-2 4-3 2-1 3-6',
    without: '6-1@6-3',
    hint: 'Play the 1-1. Capicúa is in sight: it keeps the 6-1 to go out with.',
  },
  {
    rule: { passAround: 25 },
    hands: ['6-6 2-2 2-0', '4-1 5-5 1-1', '4-0 4-3 3-3', '5-3 5-1 1-0'],
    without: '6-6',
    hint: 'Play the 2-2. Pase corrido: the pass is certain, and pays 25 points.',
  },
] as (Position & { rule: Partial<Options>; without: string; hint: string })[])(
  '$rule changes the hint, which says why',
  ({ rule, without, hint, ...given }) => {
    expect(under(given, {}).move).toBe(without);
    expect(under(given, rule).text).toBe(hint);
  },
);

test('where a round is one mark, the hint is the likelier win and the larger one costs a chance', () => {
  const given = { hands: ['0-0 3-2 5-1 1-1', '6-5 5-5 6-0 1-0'] };
  const { round, setting, move } = under(given, { openHands: false, scoring: 'rounds', target: 6 });
  expect([under(given, { openHands: false }).move, move]).toEqual(['0-0', '1-1']);
  const verdict = judge(seatView(round), { kind: 'lead', tile: '5-1' })!;
  expect(verdict.cost).toBeGreaterThan(1);
  expect(describeVerdict(setting, verdict)).toMatch(/^It took about \d+\.\d% off your chance to win the round\./);
});

test.each(PRESET_NAMES)('%s has a hint, and a tracker that accounts for every tile', (preset) => {
  const positions = randomPositions(firstRound(presetRules(preset), 'tracker'), 0);
  const round = positions.findLast((each) => placements(each).length > 1)!;
  const view = seatView(round);
  expect(placements(round)).toContainEqual(hintFor(view).move);
  const numbers = track(view);
  expect(numbers.map(({ pip }) => pip)).toEqual(setOf(round.rules).numbers);
  for (const { pip, all, out, held, unseen, lacking } of numbers) {
    expect(all).toBe(round.rules.set + 1);
    if (!round.rules.openHands) expect(out + held + unseen.length).toBe(all);
    for (const seat of lacking) expect(round.hands[seat]!.join()).not.toContain(String(pip));
  }
});
