import { screen, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import {
  legalMoves,
  newMatch,
  nextRound,
  presetRules,
  rewind,
  rulesOf,
  withRound,
  type Match,
  type Options,
} from '../../src/engine';
import { en } from '../../src/i18n/en';
import { es } from '../../src/i18n/es';
import { fr } from '../../src/i18n/fr';
import { gameName, playersOf } from '../../src/ui/players/players';
import { describeMoves, describeResult } from '../../src/ui/round/words';
import { matchPath, replaceWith } from '../../src/ui/services/navigation';
import { matchUntil, pays, threeMarksWiped } from '../support/club';
import { dealOf, play } from '../support/games';
import { emptyDatabase } from '../support/library';
import { app, renderGame } from '../support/render';

beforeEach(emptyDatabase);

async function show(match: Match) {
  replaceWith(matchPath(await app.newMatches.addMatch(match, {})));
  renderGame();
  await screen.findByRole('region', { name: 'Table' });
}

function position(options: Options, hands: string[], moves: string) {
  const match = newMatch(rulesOf({ ...options, handSize: 3, draw: 'none' }));
  return withRound(match, play(nextRound(match, dealOf(hands)), moves));
}

const seat = (number: number) => document.querySelector(`[data-seat="${number}"]`)!;
const texts = (selector: string) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
const summary = () => screen.getByRole('region', { name: 'Score of the round' });

async function openSheet() {
  await userEvent.click(screen.getByRole('button', { name: /^Score sheet/ }));
  return within(await screen.findByRole('dialog', { name: 'Score sheet' }, { timeout: 10_000 }));
}

/** Nobody else has a 6, so the lead makes them all pass. The 6-0 then blocks, if nobody else has a 0. */
const ALL_PASS = ['6-6 6-0 1-1', '2-1 3-1 3-2', '5-5 5-4 4-4', '2-2 3-3 4-1'];
const BLOCKED = '6-6 pass pass pass 6-0';

test('a bonus is called at its seat, a pass hides no name, and each pair has one score', async () => {
  const match = position(presetRules('dominican'), ALL_PASS, '6-6 pass pass pass');
  await show(match);
  expect(seat(0).querySelector('.seats-seat-call')!.textContent).toBe('¡Pase de salida! +25 ¡Pase corrido! +25');
  expect([1, 2].map((number) => seat(number).textContent)).toEqual(['CatThemPass', 'RabbitPartnerPass']);
  expect(screen.getByRole('button', { name: /^Score sheet/ }).textContent).toMatch(/Us 50 Them 0/);
  expect(describeMoves(en, playersOf(en, match.rules, []), match.rounds[0]!).at(-1)).toBe(
    'Bird passes. ¡Pase corrido! Us: +25.',
  );
});

test.each([
  [50, ['50 is reached: the round is played out']],
  [51, []],
])('with bonuses of 50 in a game to %i, the table says %j', async (target, said) => {
  await show(position({ ...presetRules('dominican'), target }, ALL_PASS, '6-6 pass pass pass'));
  expect(texts('[data-part="glance"] .tag')).toEqual(said);
});

test('the move that reaches the target is followed once by the word that the round is played out', async () => {
  const match = position({ ...presetRules('dominican'), target: 50 }, ALL_PASS, '');
  await show(match);
  const { sessionStore, play: move } = app.session;
  for (let turn = 0; turn < ALL_PASS.length; turn++) {
    const round = sessionStore.getState().saved!.match.rounds[0]!;
    move(round, legalMoves(round)[0]!);
  }
  const said = () => app.speech.log.getState().lines.filter(({ text }) => text.includes('played out'));
  await vi.waitFor(() => expect(said()).toHaveLength(1));
});

test('a block shows the hand that won it and who leads next, and the sheet names each award', async () => {
  await show(position(presetRules('dominican'), ALL_PASS, BLOCKED));
  expect(summary().querySelector('.summary-why')!.textContent).toBe(
    'Blocked. The lightest hand wins: you, with 2. You lead next.',
  );
  expect([texts('.summary-hand > b'), texts('.summary-lightest')]).toEqual([['= 2', '= 27', '= 12', '= 15'], ['= 2']]);
  await openSheet();
  expect(texts('dialog tbody small')).toEqual(['Pase de salida 25', 'Pase corrido 25', 'Pips won 56']);
  expect(texts('dialog tfoot td')).toEqual(['106', '0']);
});

test('pips that are rounded down to nothing have their figure, and the rounding is one press away', async () => {
  const options = { players: 2, scoring: 'fives', doubles: 'line', playAgain: false } as const;
  await show(position(options, ['5-5 6-4 3-2', '6-5 4-3 1-1'], '5-5 5-6 6-4 4-3 3-2'));
  expect(summary().textContent).toContain('Pips won 0');
  await userEvent.click(screen.getByRole('button', { name: 'The figures' }));
  expect(summary().textContent).toContain('Pips won 2, rounded to 0');
  await openSheet();
  expect(texts('dialog tbody small')).toContain('Pips won 0');
});

test('where pairs count together, the same block goes the other way', async () => {
  await show(position(presetRules('venezuelan'), ALL_PASS, BLOCKED));
  expect(summary().textContent).toContain(
    'They win the roundBlocked. The lighter pair wins, with 27 against 29. Cat leads next.',
  );
});

test('a tied block names no winner and crowns nobody', async () => {
  await show(
    position(presetRules('venezuelan'), ['6-6 6-0 1-1', '2-1 3-1 3-2', '5-5 5-4 4-4', '2-2 3-3 4-3'], BLOCKED),
  );
  expect(summary().textContent).toContain('A tied roundBlocked, and level on 29 pips. Nobody scores.');
  expect(summary().querySelectorAll('[data-won], .lucide-crown')).toHaveLength(0);
});

test('a last tile’s call stays in the summary', async () => {
  const match = matchUntil('puerto-rican', pays('capicua'));
  await show(match);
  expect(texts('.summary-called')).toEqual(['¡Capicúa! 100']);
});

test('a game of marks shows no sum, and the sheet strikes what was wiped', async () => {
  const match = threeMarksWiped();
  await show(match);
  expect(summary().textContent).toContain('everyone is back on nought. The highest double leads next.');
  expect([texts('[data-stage] [data-part="points"]'), summary().querySelectorAll('.score-wiped').length]).toEqual([
    [],
    3,
  ]);
  const sheet = await openSheet();
  expect(document.querySelectorAll('.score-sheet-struck')).toHaveLength(match.rounds.length - 1);
  const won = match.rounds.filter(({ points }) => points.includes(1));
  const written = [...document.querySelectorAll('.score-sheet-struck [data-part="marks"]')];
  expect(written.map((mark) => mark.getAttribute('aria-label'))).toEqual(won.map(() => '1 mark'));
  expect(within(sheet.getAllByRole('row').at(-1)!).getAllByRole('img', { name: '0 marks' })).toHaveLength(2);
});

test('Stars are drawn as stars', async () => {
  const match = matchUntil('stars', ({ scoresBefore }) => scoresBefore[0] === 2);
  await show(withRound(match, rewind(match.rounds.at(-1)!, 0)));
  expect([seat(0).querySelectorAll('.stars-won').length, seat(0).querySelectorAll('.stars-unwon').length]).toEqual([
    2, 1,
  ]);
  expect(seat(0).getAttribute('aria-label')).toMatch(/^You: 2 stars/);
});

test('a tie reads well in every language', () => {
  const headlines = (options: Options, hands: string[], moves: string) => {
    const round = position(options, hands, moves).rounds[0]!;
    return [en, es, fr].map((t) => describeResult(t, playersOf(t, round.rules, []), round, round.result!).headline);
  };
  expect(headlines({ players: 3 }, ['6-6 5-0 4-3', '2-1 3-1 3-2', '5-5 5-4 4-4'], '6-6')).toEqual([
    'A tie between you and Cat',
    'Empate entre Gato y tú',
    'Égalité entre Chat et toi',
  ]);
  const pairs = ['6-6 1-0 2-0', '2-1 3-1 3-2', '5-5 5-2 4-3', '2-2 3-3 4-1'];
  expect(headlines(presetRules('partners'), pairs, '6-6')).toEqual(['A tied round', 'Ronda empatada', 'Manche nulle']);
});

test('open hands do not make a game First steps', () => {
  const tables = [rulesOf({ players: 6, openHands: true }), presetRules('first-steps')];
  expect(tables.map((rules) => gameName(en, rules))).toEqual(['Classic · open hands', 'First steps']);
});

test('a player who takes a bot’s name is told apart from it', () => {
  const names = (players: number) => playersOf(es, rulesOf({ players }), ['pajaro']).seat(0).name;
  expect([names(4), names(2)]).toEqual(['pajaro (tú)', 'pajaro']);
});
