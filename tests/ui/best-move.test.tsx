import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { legalMoves, isPlacement, moveKey, type Placement } from '../../src/engine';
import { cluesOf, idOf, lineFrom, lossOf, positionOf, PUZZLES } from '../../src/puzzles/best-move';
import { makeInstant } from '../../src/store/pace';
import { changeProgress, useProgress } from '../../src/store/preferences';
import BestMoveListScreen from '../../src/ui/best-move/BestMoveListScreen';
import BestMoveScreen from '../../src/ui/best-move/BestMoveScreen';
import { todaysIndex } from '../../src/ui/best-move/course';
import { currentPath } from '../../src/ui/parts/navigation';
import { dealsThatFit } from '../puzzles/best-move-solver';
import { renderAlone } from '../support/render';

const markSolved = (count: number) =>
  changeProgress({ bestMove: { solved: PUZZLES.slice(0, count).map(idOf), streak: 0, bestStreak: 0 } });

makeInstant();
beforeEach(() => markSolved(0));

const INDEX = PUZZLES.findIndex(({ theme, deals }) => theme === 'partner' && deals > 1);
const PUZZLE = PUZZLES[INDEX]!;
const POSITION = positionOf(PUZZLE);
const MOVES = legalMoves(POSITION).filter(isPlacement);
const RIGHT = MOVES.find((move) => lossOf(PUZZLE, move) === 0)!;
const WRONG = MOVES.find((move) => lossOf(PUZZLE, move) > 0)!;

const open = (which: string | number = INDEX + 1) => renderAlone(<BestMoveScreen which={String(which)} />);
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const progress = () => useProgress.getState().bestMove;

async function play(move: Placement) {
  await press(`${move.tile}, fits`);
  const place = document.querySelector<HTMLElement>(`[data-move^="${moveKey(move)}"]`);
  place?.focus();
  if (place) await userEvent.keyboard('{Enter}');
}

test('a first right answer is saved, explained and played out to the end', async () => {
  open();
  await play(RIGHT);
  expect(progress()).toMatchObject({ solved: [idOf(PUZZLE)], streak: 1 });
  expect(
    screen.getByText(/see to it that Rabbit goes out first/, { selector: 'span' }).closest('p')!.textContent,
  ).toContain(`${PUZZLE.deals} possible`);
  const steps = lineFrom(PUZZLE).length;
  for (let presses = 0; presses < steps; presses++) await press('Next move');
  expect(screen.getByText(/win the round/).textContent).toMatch(/^Rabbit plays/);
  expect(screen.queryByText(`${steps} / ${steps}`)).not.toBeNull();
  await press('Next puzzle');
  expect(currentPath()).toBe(`/puzzles/best-move/${INDEX + 2}`);
});

test('a second try solves the puzzle but starts no streak', async () => {
  open();
  await play(WRONG);
  expect(screen.queryByRole('heading', { name: 'There is a better move' })).not.toBeNull();
  await press('Try again');
  await play(RIGHT);
  expect(progress()).toMatchObject({ solved: [idOf(PUZZLE)], streak: 0 });
});

test('an answer that was asked for does not count as solved', async () => {
  open();
  await play(WRONG);
  await press('Show the answer');
  expect(screen.queryByRole('heading', { name: 'The answer' })).not.toBeNull();
  expect(progress().solved).toEqual([]);
});

test('the facts list every tile that a seat holds in some deal, and every move so far', async () => {
  open();
  const { unseen } = cluesOf(POSITION);
  expect(screen.getByRole('img', { name: /not seen/ }).children).toHaveLength(unseen.length);
  await press('What you know');
  const listed = screen.getByText(/^Cat holds/).querySelector('[role=img]')!.ariaLabel;
  for (const { hands } of dealsThatFit(POSITION)) for (const tile of hands[1]!) expect(listed).toContain(tile);
  expect(document.querySelectorAll('dialog ol li')).toHaveLength(POSITION.history.length);
});

test('"next" leads to the first unsolved puzzle, or to the list when there is none', () => {
  markSolved(3);
  open('next');
  expect(currentPath()).toBe('/puzzles/best-move/4');
  cleanup();
  markSolved(PUZZLES.length);
  open('next');
  expect(currentPath()).toBe('/puzzles/best-move');
});

test.each(['0', '9999', '1.5', 'soon'])('"%s" is no puzzle, and the screen says which there are', (which) => {
  open(which);
  expect(screen.getByText(/numbered from/).textContent).toContain(`1 to ${PUZZLES.length}`);
  expect(screen.getByRole('link', { name: 'All the puzzles' }).getAttribute('href')).toBe('#/puzzles/best-move');
});

test('the list marks what is solved', () => {
  markSolved(2);
  renderAlone(<BestMoveListScreen />);
  expect(screen.getAllByTitle(/, solved$/).map((link) => link.textContent)).toEqual(['1', '2']);
  expect(screen.getByText('Next unsolved puzzle').getAttribute('href')).toBe('#/puzzles/best-move/3');
});

test('the daily puzzle changes at the local midnight', () => {
  const at = (day: number, hour: number, minute: number) => todaysIndex(new Date(2027, 2, day, hour, minute));
  expect(at(9, 0, 0)).toBe(at(9, 23, 59));
  expect(at(10, 0, 0)).not.toBe(at(9, 23, 59));
});
