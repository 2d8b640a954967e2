import { act, render } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newMatch, nextRound, rulesOf, type Options, type Round } from '../../src/engine';
import { AfterOwnTile } from '../../src/ui/round/AfterOwnTile';
import { dealOf, play } from '../support/games';

const { dataset } = document.documentElement;

beforeEach(() => {
  vi.useFakeTimers();
  dataset.motion = 'on';
});

afterEach(() => {
  vi.useRealTimers();
  delete dataset.motion;
});

const dealt = (options: Partial<Options> = {}) =>
  nextRound(newMatch(rulesOf({ players: 2, handSize: 3, ...options })), dealOf(['6-6 6-1 1-0', '6-4 3-2 2-2']));

const movesOf = (round: Round) => <AfterOwnTile round={round}>{round.history.length}</AfterOwnTile>;

/** The number of moves that is shown straight after these, and once their frame is painted. */
function shownAfter(start: Round, moves: string) {
  const { container, rerender } = render(movesOf(start));
  rerender(movesOf(play(start, moves)));
  const atOnce = container.textContent;
  act(() => void vi.runAllTimers());
  return [atOnce, container.textContent];
}

test('the surroundings follow the player’s tile a frame later', () => {
  expect(shownAfter(dealt(), '6-6')).toEqual(['0', '1']);
});

test('they never lag when the player is to move', () => {
  expect(shownAfter(play(dealt(), '6-6'), '6-4')).toEqual(['2', '2']);
  expect(shownAfter(dealt({ playAgain: true }), '6-6')).toEqual(['1', '1']);
});

test('they never lag without motion', () => {
  dataset.motion = 'off';
  expect(shownAfter(dealt(), '6-6')).toEqual(['1', '1']);
});
