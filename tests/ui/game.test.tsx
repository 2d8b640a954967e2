import { screen, waitFor, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { formatMove, newMatch, nextRound, rulesOf, withRound, type Options } from '../../src/engine';
import { takeTurns } from '../../src/state/turns';
import { defaultsOf } from '../../src/storage/documents';
import { SETTINGS } from '../../src/storage/settings';
import { handGrid } from '../../src/ui/board/hand-grid';
import { matchPath, replaceWith } from '../../src/ui/services/navigation';
import { dealOf, play } from '../support/games';
import { emptyDatabase } from '../support/library';
import { app, renderGame } from '../support/render';

afterAll(takeTurns(app));
beforeEach(async () => {
  await emptyDatabase();
  app.preferences.settingsStore.setState(defaultsOf(SETTINGS));
});

const button = (name: string | RegExp) => screen.findByRole('button', { name });
const press = async (name: string | RegExp) => userEvent.click(await button(name));
const roundNow = () => app.session.sessionStore.getState().saved!.match.rounds.at(-1)!;
const movesNow = () => roundNow().history.map(({ move }) => formatMove(move));
const places = () =>
  [...document.querySelectorAll('[data-area="table"] [data-move]')].map((place) => place.getAttribute('data-move'));
const held = () =>
  within(screen.getByRole('group', { name: 'Your tiles' }))
    .getAllByRole('button')
    .map((tile) => tile.textContent!.slice(0, 3));

async function show(hands: string[], moves: string, options: Partial<Options> = {}, pile = '') {
  const match = newMatch(rulesOf({ players: hands.length, handSize: 3, ...options }));
  const round = play(nextRound(match, dealOf(hands, pile)), moves);
  replaceWith(matchPath(await app.newMatches.addMatch(withRound(match, round), {})));
  renderGame();
  await screen.findByRole('region', { name: 'Table' });
}

const HANDS = ['6-2 5-1 4-0', '6-6 2-1 3-3'];

test('a forced lead is explained, and one tap plays it', async () => {
  await show(['2-1 4-4 6-5', '1-0 3-3 4-0'], '');
  await press('6-5');
  for (const told of [document.querySelector('.status-prompt')!, screen.getByRole('log').lastChild!])
    expect(told.textContent).toBe('You start with the highest double: 4-4');
  await press('4-4, fits');
  await waitFor(() => expect(movesNow()[0]).toBe('4-4'));
});

test('a tile that does not fit says why, and neither draw nor pass is offered', async () => {
  await show(HANDS, '6-6');
  await press('5-1');
  expect(document.querySelector('.status-prompt')!.textContent).toBe('The 5-1 has no 6');
  expect(document.querySelector('[data-move]')).toBeNull();
});

/** The 6-2 fits the three free sides of the 6-6, and a 2. */
const showTwoGames = () => show(['6-2 6-1 4-0', '6-6 2-1 3-3'], '6-6 6-1 1-2');

test('each side of a double is a place, and the chosen one is saved with the move', async () => {
  await showTwoGames();
  await press('6-2, fits');
  const offered = places();
  expect(new Set(offered).size).toBe(4);
  screen.getAllByRole('button', { name: /^Place the 6-2/ })[2]!.focus();
  await userEvent.keyboard('{Enter}');
  await waitFor(() => expect(movesNow()[3]).toBe(offered[2]));
});

test('a second tap takes the suggested place, and Escape puts the tile back', async () => {
  await showTwoGames();
  await press('6-2, fits');
  await userEvent.keyboard('{Escape}');
  expect(places()).toEqual([]);
  await press('6-2, fits');
  const suggested = (await button(/suggested$/)).dataset.move;
  await press('6-2, fits');
  await waitFor(() => expect(movesNow()[3]).toBe(suggested));
});

test('drawing is offered when it is the move, and each move is announced once', async () => {
  await show(['3-2 5-1 4-0', '6-6 2-1 3-3'], '6-6', {}, '6-0');
  await press('No 6: draw a tile');
  await button('6-0, fits');
  expect([...screen.getByRole('log').children].map((line) => line.textContent)).toEqual([
    'Round 1.',
    'No 6: draw a tile.',
    'You draw the 6-0.',
    'Your turn. Open: 6.',
  ]);
});

test('draws are made for the player when the settings ask for it', async () => {
  app.preferences.changeSettings({ autoDraw: true });
  await show(['3-2 5-1 4-0', '6-6 2-1 3-3'], '6-6', {}, '1-1 6-0');
  await button('6-0, fits');
  expect(movesNow()).toEqual(['6-6', 'draw', 'draw']);
});

test('nothing in the page tells a face-down tile', async () => {
  await show(HANDS, '6-6');
  expect(document.body.innerHTML).not.toMatch(/["\s](2-1|3-3)\b/);
  expect(document.querySelectorAll('[data-seat="1"] svg.half')).toHaveLength(0);
});

test('open hands are shown and spoken', async () => {
  await show(HANDS, '6-6', { openHands: true });
  expect(
    screen.getByRole('img', { name: 'Cat: 0 points, 2 tiles, 2-1, 3-3' }).querySelectorAll('[data-tile]'),
  ).toHaveLength(2);
});

test('the hand can be sorted, and rearranged by keys', async () => {
  await show(['4-0 6-2 5-1', '6-6 2-1 3-3'], '6-6');
  await press('Sort your tiles');
  expect(held()).toEqual(['6-2', '5-1', '4-0']);
  (await button('5-1')).focus();
  await userEvent.keyboard('{Shift>}{ArrowRight}{/Shift}');
  expect([held(), document.activeElement!.textContent]).toEqual([['6-2', '4-0', '5-1'], '5-1']);
});

test('a move for an earlier position is dropped, and a take-back marks the match', async () => {
  await show(HANDS, '6-6');
  const before = roundNow();
  const move = { kind: 'join', tile: '6-2', pip: 6, target: '6-6' } as const;
  await Promise.all([app.session.play(before, move), app.session.play(before, move)]);
  await button('5-1, fits');
  await app.session.play(before, move);
  expect(movesNow()).toEqual(['6-6', '6-2@6-6', '2-1@6-2']);
  await app.session.takeBack();
  expect([movesNow(), app.session.sessionStore.getState().saved!.details.assisted]).toEqual([['6-6'], true]);
});

test('the summary shows the sum tile by tile, then the standings and a rematch', async () => {
  await show(['5-5 5-2 3-1', '5-3 4-4 2-0'], '5-5 5-3 5-2 2-0', { target: 5 });
  await press('3-1, fits');
  const summary = within(await screen.findByRole('region', { name: 'Score of the round' }));
  expect(summary.getByRole('heading').textContent).toBe('You win the round');
  const hand = summary.getByRole('img', { name: 'Cat, 4-4: 8 pips' });
  expect(hand.textContent).toBe('= 8');
  await press('The figures');
  expect(hand.textContent).toBe('8= 8');
  expect(summary.getByRole('img', { name: '+8, total 8' })).toBeDefined();
  expect(document.querySelectorAll('[data-area="table"] [data-tile]')).toHaveLength(5);
  expect(screen.getByRole('log').lastChild!.textContent).toBe('You, 0, total 0. Cat, +8, total 8.');
  await press('See who won');
  await screen.findByRole('heading', { name: 'You win the match!' });
  await userEvent.keyboard('{Enter}');
  expect(app.director.scene.getState()!.stage).toBe('standings');
  expect(screen.getAllByRole('listitem').map((side) => side.textContent)).toEqual(['You0', 'Cat8']);
  await press('Rematch');
  await screen.findByText('Fewest points win');
});

test('the log tells the round in words', async () => {
  await show(HANDS, '6-6 6-2 2-1');
  await press('Menu');
  await press('Moves of this round');
  expect(screen.getAllByRole('listitem').map((line) => line.textContent)).toEqual([
    '3Cat plays the 2-1 on the 6-2.',
    '2You play the 6-2 on the 6-6.',
    '1Cat leads the 6-6.',
  ]);
});

test.each([
  [8, 352, 1],
  [9, 352, 2],
  [21, 352, 3],
  [21, 500, 2],
])('%i tiles in %i px take %i rows, a finger wide', (count, width, rows) => {
  expect(handGrid(count, width)).toMatchObject({ rows, cell: expect.toSatisfy((cell: number) => cell >= 44) });
});
