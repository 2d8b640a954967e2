import { cleanup, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { range } from '../../src/engine';
import { en } from '../../src/i18n/en/all';
import { boundsAround, COURSE, COURSE_LENGTH, generate, judge } from '../../src/puzzles/placement';
import { makeInstant } from '../../src/store/pace';
import { changeProgress, useProgress } from '../../src/store/preferences';
import { currentPath } from '../../src/ui/parts/navigation';
import CourseScreen from '../../src/ui/placement/CourseScreen';
import PlacementScreen from '../../src/ui/placement/PlacementScreen';
import { positionInWords, reasonFor } from '../../src/ui/diagram/words';
import { renderAlone } from '../support/render';

const markSolved = (numbers: number[], streak = 0) =>
  changeProgress({ placement: { solved: numbers.map(String), streak, bestStreak: streak } });

makeInstant();
beforeEach(() => markSolved([]));

const open = (which: string | number) => renderAlone(<PlacementScreen which={String(which)} />);
const press = (name: string | RegExp) => userEvent.click(screen.getByRole('button', { name }));
const heading = () => screen.getByRole('heading', { level: 2 }).textContent;
const progress = () => useProgress.getState().placement;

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
    const words = choices.map((choice) => positionInWords(en, table, choice, boundsAround([...table, ...choices])));
    expect(new Set(words).size).toBe(choices.length);
    choices.forEach((choice, index) => {
      expect(words[index]).not.toMatch(/is right|wrong|match|centre|crosswise|corner|in line|shut|room/i);
      expect(words[index]).not.toContain(reasonFor(en, judge(table, choice)));
    });
  }
});

test('"next" opens the first unsolved puzzle, past the course too', () => {
  markSolved([1, 2, 4]);
  open('next');
  expect(currentPath()).toBe('/puzzles/placement/3');
  cleanup();
  markSolved(range(COURSE_LENGTH).map((index) => index + 1));
  open('next');
  expect(currentPath()).toBe(`/puzzles/placement/${COURSE_LENGTH + 1}`);
});

test.each(['0', '-1', '1.5', '01', 'two', '9'.repeat(20)])('"%s" is no puzzle', (which) => {
  open(which);
  expect(screen.getByRole('heading').textContent).toBe('No such puzzle');
});

test('the course counts its own puzzles apart from the endless ones', () => {
  markSolved([1, 3, COURSE_LENGTH + 1], 2);
  renderAlone(<CourseScreen />);
  expect(screen.getByText(`2 of ${COURSE_LENGTH} solved`)).toBeTruthy();
  expect(screen.getByText('Level 1, 1 solved')).toBeTruthy();
  const target = (name: string) => screen.getByRole('link', { name }).getAttribute('href');
  expect(target('Continue')).toBe('#/puzzles/placement/2');
  expect(target('Play an endless puzzle')).toBe(`#/puzzles/placement/${COURSE_LENGTH + 2}`);
});
