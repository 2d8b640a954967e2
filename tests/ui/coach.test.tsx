import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { hintFor } from '../../src/coach/advice';
import { advanceReview } from '../../src/coach/review';
import type { Match } from '../../src/engine';
import { en } from '../../src/i18n/en/all';
import { askHint, askReviewStep } from '../../src/store/coach-client';
import { allReviews } from '../../src/store/library';
import { addMatch } from '../../src/store/new-match';
import { useSession } from '../../src/store/session';
import { App } from '../../src/ui/app/App';
import { matchPath, replaceWith } from '../../src/ui/parts/navigation';
import { playersOf } from '../../src/ui/parts/players';
import { storyAt } from '../../src/ui/review/story';
import { position } from '../browser/support/positions';
import { OPENING, shortMatch, WITH_MISTAKE } from '../coach/examples';
import { reviewRound } from '../coach/figures';
import { emptyDatabase } from '../support/library';

// jsdom has no workers, so the coach answers in this thread.
vi.mock('../../src/store/coach-client');

// Loaded ahead, so that no query has to wait for a screen to be compiled.
await Promise.all([import('../../src/ui/coach/CoachSheet'), import('../../src/ui/review/ReviewScreen')]);

beforeEach(async () => {
  await emptyDatabase();
  vi.mocked(askHint).mockImplementation(async (view) => hintFor(view));
  vi.mocked(askReviewStep).mockImplementation(async (round, review) => advanceReview(round, review));
});

const PATIENT = { timeout: 20_000 };
const find = (role: string, name: string | RegExp) => screen.findByRole(role, { name }, PATIENT);
const press = async (name: string | RegExp) => userEvent.click(await find('button', name));
const saved = () => useSession.getState().saved!;

async function show(match: Match, pathOf = matchPath) {
  const id = await addMatch(match, {});
  replaceWith(pathOf(id));
  render(<App />);
  return id;
}

test('the tracker lists what is unseen and what a seat lacks, and marks nothing', async () => {
  await show(shortMatch(`${OPENING} 6-4@6-6 pass`, { openHands: false }));
  await press('Coach');
  const sheet = within(await find('dialog', 'Coach'));
  expect(sheet.getByRole('heading', { name: 'Not yet seen: 24 tiles' })).toBeDefined();
  expect(sheet.getByRole('img', { name: 'has no 4 or 5' })).toBeDefined();
  expect(saved().details.assisted).toBe(false);
});

test('a hint that fails marks nothing, and can be asked for again', async () => {
  vi.mocked(askHint).mockResolvedValueOnce(null);
  await show(shortMatch(OPENING));
  await press('Coach');
  await press('Hint');
  await find('button', 'Ask again');
  expect(saved().details.assisted).toBe(false);
  await press('Ask again');
  await screen.findAllByText('Play the 6-4. It leaves only 4 and 5 open, and Cat has none.', {}, PATIENT);
  expect(saved().details.assisted).toBe(true);
});

test('taking back returns to before the last own tile, and marks the match', async () => {
  await show(shortMatch(`${OPENING} 5-4@6-5 6-2@6-6`));
  await press('Coach');
  await press('Take back');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull(), PATIENT);
  expect([saved().match.rounds[0]!.history.length, saved().details.assisted]).toEqual([2, true]);
  expect(screen.getByRole('log').textContent).toMatch(/back in your hand\.Your turn\. Open: 6 and 5\.$/);
});

test('a hint that names the only move marks nothing', async () => {
  await show(position(['6-2 5-1 4-0', '6-6 2-1 3-3'], '6-6'));
  await press('Coach');
  await press('Hint');
  await screen.findAllByText('Play the 6-2. It is your only move.', {}, PATIENT);
  expect(saved().details.assisted).toBe(false);
});

test('a mistake that the graph does not show is explained', () => {
  const match = shortMatch(WITH_MISTAKE);
  const round = match.rounds[0]!;
  const review = reviewRound(round);
  const step = review.verdicts.findIndex((verdict) => verdict?.grade === 'mistake') + 1;
  const remarksAfter = (fall: number) => {
    const expected = review.expected.with(step, review.expected[step - 1]! - fall);
    return storyAt(en, playersOf(en, match.rules, []), round, { ...review, expected }, step).remarks;
  };
  expect(remarksAfter(1)).toContain(en.coach.verdict.lucky);
  expect(remarksAfter(8)).not.toContain(en.coach.verdict.lucky);
});

test('a review that stops goes on from where it was, and is stored once complete', async () => {
  vi.mocked(askReviewStep)
    .mockImplementationOnce(async (round, review) => advanceReview(round, review))
    .mockResolvedValueOnce(null);
  const id = await show(shortMatch(WITH_MISTAKE), (id) => `/review/${id}`);
  await find('button', 'Ask again');
  expect(await allReviews()).toEqual([]);
  await press('Ask again');
  await find('heading', 'Luck and skill');
  await waitFor(async () => expect(await allReviews()).toEqual([{ id, rounds: [{ round: 0, choices: 1, cost: 8 }] }]));
});

test.each([
  ['1', 'A round can be reviewed once it is over.'],
  ['0', 'This match has no such round.'],
  ['7', 'This match has no such round.'],
])('round %s of a match in its first round shows no tile, and says why', async (round, text) => {
  await show(shortMatch(OPENING), (id) => `/review/${id}/${round}`);
  await screen.findByText(text, {}, PATIENT);
  expect(document.querySelector('.domino')).toBeNull();
});

test('no challenge is offered for deals that the seed does not give', async () => {
  await show(shortMatch(WITH_MISTAKE));
  await press('Coach');
  await screen.findByText(/did not come from a seed/, {}, PATIENT);
  expect(screen.queryByRole('button', { name: /Copy.*link/ })).toBeNull();
});
