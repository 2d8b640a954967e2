import { fireEvent, screen } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { act } from 'preact/test-utils';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isPlacement, moveKey, type Placement } from '../../src/engine';
import { en } from '../../src/i18n/en';
import { DAILY_PUZZLES, idOf, positionOf, PUZZLES } from '../../src/puzzles/best-move';
import { cluesOf } from '../../src/puzzles/best-move/clues';
import { refute, repliesTo, rightLine } from '../../src/puzzles/best-move/lines';
import { problemOf, rightMoves, wrongMoves, type Problem } from '../../src/puzzles/best-move/problem';
import { describeGoal } from '../../src/ui/exercise/words';
import BestMoveListScreen from '../../src/ui/screens/best-move/BestMoveListScreen';
import BestMoveScreen from '../../src/ui/screens/best-move/BestMoveScreen';
import { pathOf, puzzleOfDay } from '../../src/ui/screens/best-move/course';
import { currentPath, replaceWith } from '../../src/ui/services/navigation';
import { dealsThatFit } from '../puzzles/best-move-solver';
import { cleanup } from '../support/mount';
import { app, renderAlone } from '../support/render';

const markSolved = (count: number) =>
  app.preferences.changeProgress({
    bestMove: { solved: PUZZLES.slice(0, count).map(idOf), streak: 0, bestStreak: 0 },
    triedPuzzles: [],
  });

beforeEach(() => markSolved(0));

afterEach(() => void vi.useRealTimers());

const ownMoves = (problem: Problem) =>
  rightLine(problem)
    .map(({ history }) => history.at(-1)!)
    .flatMap(({ seat, move }) => (seat === 0 && isPlacement(move) ? [move] : []));

const PUZZLE = PUZZLES.find(
  (it) =>
    it.theme === 'partner' &&
    dealsThatFit(positionOf(it)).length > 1 &&
    ownMoves(problemOf(positionOf(it), it.goal)).length > 1,
)!;
const POSITION = positionOf(PUZZLE);
const PROBLEM = problemOf(POSITION, PUZZLE.goal);
const WRONG = wrongMoves(PROBLEM, POSITION)[0]!;

const open = (which = PUZZLE.name) => renderAlone(<BestMoveScreen which={which} />);
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const progress = () => app.preferences.progressStore.getState().bestMove;
const laid = () => document.querySelectorAll('[data-area="table"] [data-tile]').length;
const heading = () => screen.queryByRole('heading', { level: 2 })?.textContent;

async function play(move: Placement) {
  await press(`${move.tile}, fits`);
  const place = document.querySelector<HTMLElement>(`[data-move^="${moveKey(move)}"]`);
  place?.focus();
  if (place) await userEvent.keyboard('{Enter}');
}

async function solve() {
  for (const move of ownMoves(PROBLEM)) await play(move);
}

test('a puzzle is solved by its whole line, and not by its first move', async () => {
  open();
  const [first, ...rest] = ownMoves(PROBLEM);
  await play(first!);
  expect([heading(), progress().solved]).toEqual([undefined, []]);
  for (const move of rest) await play(move);
  expect(heading()).toBe('Goal met!');
  expect(progress()).toMatchObject({ solved: [idOf(PUZZLE)], streak: 1 });
  await press('Next puzzle');
  expect(currentPath()).toBe(`/puzzles/best-move/${PUZZLE.number + 1}`);
});

test('a wrong move is played out and can be stepped through, and a second try starts no streak', async () => {
  open();
  await play(WRONG);
  const { line } = refute(PROBLEM, POSITION, WRONG);
  expect([heading(), laid()]).toEqual(['That misses the goal.', line.at(-1)!.chain.length]);
  expect(document.querySelector('[data-verdict]')!.textContent).toContain(describeGoal(en, PROBLEM));
  await press('Move back');
  expect(laid()).toBe(line.at(-2)!.chain.length);
  await press('Try again');
  expect(laid()).toBe(POSITION.chain.length);
  await solve();
  expect(progress()).toMatchObject({ solved: [idOf(PUZZLE)], streak: 0 });
});

test('a slip later in the line is taken back alone', async () => {
  const slips = DAILY_PUZZLES.slice(0, 20).flatMap((puzzle) => {
    const problem = problemOf(positionOf(puzzle), puzzle.goal);
    const first = rightMoves(problem)[0]!;
    const round = repliesTo(problem.position, first).at(-1)!;
    return wrongMoves(problem, round).map((slip) => ({ puzzle, first, round, slip }));
  });
  const { puzzle, first, round, slip } = slips[0]!;
  open(puzzle.name);
  await play(first);
  await play(slip);
  await press('Try again');
  expect(laid()).toBe(round.chain.length);
});

test('an answer that was asked for does not count as solved, nor for the streak on the next visit', async () => {
  open();
  await play(WRONG);
  await press('Show the answer');
  expect([heading(), progress().solved]).toEqual(['The answer', []]);
  cleanup();
  open();
  await solve();
  expect(progress()).toMatchObject({ solved: [idOf(PUZZLE)], streak: 0 });
});

test('the second half of a double tap presses nothing that has come under the finger', async () => {
  replaceWith(pathOf(PUZZLE));
  open();
  await play(WRONG);
  await press('Show the answer');
  fireEvent.click(screen.getByRole('button', { name: 'Move back' }), { detail: 2 });
  fireEvent.click(screen.getByRole('button', { name: 'Next puzzle' }), { detail: 2 });
  expect(laid()).toBe(rightLine(PROBLEM).at(-1)!.chain.length);
  expect(currentPath()).toBe(pathOf(PUZZLE));
});

test('the facts list every tile that a seat holds in some deal, and every move so far', async () => {
  open();
  const { unseen } = cluesOf(POSITION);
  expect(screen.getByRole('img', { name: /not seen/ }).children).toHaveLength(unseen.length);
  await press('What you know');
  const listed = screen
    .getByText(/^Cat holds/)
    .closest('p')!
    .querySelector('[role=img]')!.ariaLabel;
  for (const { hands } of dealsThatFit(POSITION)) for (const tile of hands[1]!) expect(listed).toContain(tile);
  expect(document.querySelectorAll('dialog ol li')).toHaveLength(POSITION.history.length);
});

test('"next" leads to the first unsolved puzzle, or to the list when there is none', () => {
  markSolved(3);
  open('next');
  expect(currentPath()).toBe('/puzzles/best-move/intro-4');
  cleanup();
  markSolved(PUZZLES.length);
  open('next');
  expect(currentPath()).toBe('/puzzles/best-move');
});

test.each(['0', '9999', '1.5', 'soon', 'intro-99'])(
  '"%s" is no puzzle, and the screen says which there are',
  (which) => {
    open(which);
    expect(screen.getByText(/numbered from/).textContent).toContain(`1 to ${PUZZLES.at(-1)!.number}`);
    expect(screen.getByRole('link', { name: 'All the puzzles' }).getAttribute('href')).toBe('#/puzzles/best-move');
  },
);

test('the list marks what is solved', () => {
  markSolved(2);
  renderAlone(<BestMoveListScreen />);
  expect(screen.getAllByTitle(/, solved$/).map((link) => link.textContent)).toEqual(['1', '2']);
  expect(screen.getByRole('link', { name: 'Next unsolved puzzle' }).getAttribute('href')).toBe(
    '#/puzzles/best-move/intro-3',
  );
});

test('the daily card changes at the local midnight, and an open daily puzzle does not', () => {
  vi.useFakeTimers({ now: new Date(2027, 2, 9, 23, 59) });
  const labels = [9, 10].map((day) => {
    const { theme, grade } = puzzleOfDay(Date.UTC(2027, 2, day) / 86_400_000);
    return `${en.bestMove.themes[theme]} · ${en.bestMove.grades[grade]}`;
  });
  expect(labels[0]).not.toBe(labels[1]);
  renderAlone(<BestMoveListScreen />);
  open('daily');
  const shown = () =>
    ['.best-daily .soft', '.exercise-title span'].map((it) => document.querySelector(it)!.textContent);
  const [card, puzzle] = shown();
  expect(card).toBe(labels[0]);
  act(() => void vi.advanceTimersByTime(70_000));
  expect(shown()).toEqual([labels[1], puzzle]);
});
