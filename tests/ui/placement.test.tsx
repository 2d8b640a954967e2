import { createEvent, fireEvent, screen, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { range } from '../../src/engine';
import { en } from '../../src/i18n/en';
import { boundsOf } from '../../src/layout/geometry';
import { COURSE, COURSE_LENGTH, generate, judge } from '../../src/puzzles/placement';
import { positionInWords, reasonFor } from '../../src/ui/diagram/words';
import CourseScreen from '../../src/ui/screens/placement/CourseScreen';
import PlacementScreen from '../../src/ui/screens/placement/PlacementScreen';
import { currentPath } from '../../src/ui/services/navigation';
import { cleanup } from '../support/mount';
import { app, renderAlone } from '../support/render';

const markSolved = (numbers: number[], streak = 0) =>
  app.preferences.changeProgress({
    placement: { solved: numbers.map(String), streak, bestStreak: streak },
    triedPuzzles: [],
  });

beforeEach(() => markSolved([]));

const open = (which: string | number) => renderAlone(<PlacementScreen which={String(which)} />);
const press = (name: string | RegExp) => userEvent.click(screen.getByRole('button', { name }));
const heading = () => screen.getByRole('heading', { level: 2 }).textContent;
const progress = () => app.preferences.progressStore.getState().placement;

async function answer(...numbers: number[]) {
  for (const number of numbers) await userEvent.click(screen.getAllByRole('checkbox')[number - 1]!);
  await press('Check');
}

test('only the whole set of right positions solves a puzzle', async () => {
  markSolved([], 3);
  open(1);
  await answer(1);
  expect(heading()).toBe('Not quite');
  await press('Try again');
  await answer(1, 3);
  expect(heading()).toBe('Well done!');
  expect(progress()).toMatchObject({ solved: ['1'], streak: 0, bestStreak: 3 });
});

test('a right first answer adds to the streak, but not after a hint, and not twice', async () => {
  markSolved([], 1);
  open(1);
  await answer(1, 3);
  expect(heading()).toBe('Well done! 2 in a row');
  cleanup();
  open(1);
  await answer(1, 3);
  cleanup();
  open(3);
  await press('Hint');
  await answer(2);
  expect(progress()).toMatchObject({ solved: ['1', '3'], streak: 2 });
});

test('a puzzle whose answer was shown adds nothing to the streak on the next visit', async () => {
  open(1);
  await answer(1);
  await press(en.placement.actions.show);
  cleanup();
  open(1);
  await answer(1, 3);
  expect(progress()).toMatchObject({ solved: ['1'], streak: 0 });
});

test('the second half of a double tap does not press what the answer has put under the finger', async () => {
  open(1);
  await answer(1, 3);
  const path = currentPath();
  // A slow double click, which only the browser's own count reveals.
  const second = createEvent.click(screen.getByRole('button', { name: en.placement.actions.next }), { detail: 2 });
  await userEvent.click(screen.getByRole('heading', { level: 2 }));
  Object.defineProperty(second, 'timeStamp', { value: second.timeStamp + 60_000 });
  fireEvent(screen.getByRole('button', { name: en.placement.actions.next }), second);
  expect(currentPath()).toBe(path);
});

test('checking with nothing marked is no answer', async () => {
  markSolved([], 2);
  open(2);
  await press('Check');
  expect(screen.getByText('First mark a number, or “None”.')).toBeTruthy();
  expect(progress()).toMatchObject({ solved: [], streak: 2 });
});

test('being shown the mistake does not solve the puzzle, and the focus is kept', async () => {
  open(6);
  await press('Hint');
  expect(document.activeElement?.textContent).toBe('Show me');
  await press('Show me');
  expect(heading()).toBe('Here is the mistake');
  expect(document.activeElement?.textContent).toBe('Next');
  expect(progress().solved).toEqual([]);
});

test('the answer shows every right position, and a free placement is called one of several', async () => {
  open(10);
  await press('Hint');
  expect(screen.getByText(en.placement.hints[2])).toBeTruthy();
  await press('Show me');
  expect(screen.getByText('Positions 1, 2 and 3 are right.')).toBeTruthy();
  expect(document.querySelectorAll('.board-marks > .board-mark-right')).toHaveLength(3);
  expect(progress().solved).toEqual([]);
  for (const [number, expected] of [
    [12, 'Here is one right way'],
    [18, 'It goes like this'],
  ] as const) {
    cleanup();
    open(number);
    await press('Hint');
    await press('Show me');
    expect(heading()).toBe(expected);
  }
});

test('a tile that is only turned, or lies apart, is no answer', async () => {
  markSolved([], 2);
  open(4);
  await press('Turn');
  await press('Check');
  expect(screen.getByText('First bring the tile to the chain.')).toBeTruthy();
  screen.getByRole('button', { name: 'Move the 4-3' }).focus();
  await userEvent.keyboard('{ArrowLeft}{Enter}');
  expect(screen.getByText('First bring the tile to the chain.')).toBeTruthy();
  expect(progress().streak).toBe(2);
});

test('the mistake is named', async () => {
  open(32);
  await press(/^The 6-0\./);
  expect(document.querySelector('.puzzle-prompt p')!.textContent).toBe(
    'The 6-0 is misplaced. It also touches the 1-0. One neighbour only!',
  );
});

test('a newcomer starts with the warm-up, which is saved under its own ids and counted apart', async () => {
  open('next');
  expect(currentPath()).toBe('/puzzles/placement/intro-1');
  cleanup();
  open('intro-1');
  await answer(1);
  expect(progress().solved).toEqual(['intro-1']);
  await press('Next');
  expect(currentPath()).toBe('/puzzles/placement/intro-2');
  cleanup();
  renderAlone(<CourseScreen />);
  for (const name of ['Warm-up 1, solved', 'Puzzle 1']) expect(screen.getByRole('link', { name })).toBeTruthy();
  expect(screen.getByText(`0 of ${COURSE_LENGTH} solved`)).toBeTruthy();
});

test('the last unsolved puzzle finishes the course', async () => {
  markSolved(range(COURSE_LENGTH - 1).map((index) => index + 2));
  open(1);
  await answer(1, 3);
  expect(heading()).toBe('You finished the course!');
});

test('a screen reader gets the table and each position in words', () => {
  open(2);
  expect(within(screen.getByRole('list', { name: /^The table/ })).getByRole('listitem').textContent).toBe(
    'The 5-2. It lies from top to bottom: 2, then 5. Column 2, row 1.',
  );
  expect(screen.getAllByRole('checkbox')[1]!.getAttribute('aria-label')).toBe(
    'Position 2. Below the 5-2, with its 5 against that tile’s 5. It lies from left to right: 5, then 5. Column 2, row 5.',
  );
});

test('those words tell the positions apart, and give no answer away', () => {
  for (const puzzle of [...COURSE, ...range(40).map((index) => generate(index + 1))]) {
    if (puzzle.kind !== 'choose') continue;
    const { table, choices } = puzzle;
    const words = choices.map((choice) => positionInWords(en, table, choice, boundsOf([...table, ...choices])));
    expect(new Set(words).size).toBe(choices.length);
    choices.forEach((choice, index) => {
      expect(words[index]).not.toMatch(/is right|wrong|match|centre|crosswise|corner|in line|shut|room/i);
      expect(words[index]).not.toContain(reasonFor(en, judge(table, choice)));
    });
  }
});

test('"next" opens the first unsolved puzzle, and the trails once there is none', () => {
  markSolved([1, 2, 4]);
  open('next');
  expect(currentPath()).toBe('/puzzles/placement/3');
  cleanup();
  markSolved(range(COURSE_LENGTH).map((index) => index + 1));
  open('next');
  expect(currentPath()).toBe('/trails/next');
});

test.each(['0', '-1', '1.5', '01', 'two', '9'.repeat(20)])('"%s" is no puzzle', (which) => {
  open(which);
  expect(screen.getByRole('heading').textContent).toBe('No such puzzle');
});

test('the course counts its own puzzles alone, and leads on to the trails', () => {
  markSolved([1, 3, COURSE_LENGTH + 1], 2);
  renderAlone(<CourseScreen />);
  expect(screen.getByText(`2 of ${COURSE_LENGTH} solved`)).toBeTruthy();
  const target = (name: string) => screen.getByRole('link', { name }).getAttribute('href');
  expect(target('Continue')).toBe('#/puzzles/placement/2');
  expect(target('On to the trails')).toBe('#/trails/next');
});
