import { screen, waitFor, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { explain, hintFor } from '../../src/coach/advice';
import { advanceReview } from '../../src/coach/review';
import { withRound, type Match } from '../../src/engine';
import { en } from '../../src/i18n/en';
import { REAL_CLOCK } from '../../src/state/clock';
import { playersOf } from '../../src/ui/players/players';
import { storyAt } from '../../src/ui/screens/review/story';
import { matchPath, replaceWith } from '../../src/ui/services/navigation';
import { position } from '../browser/support/positions';
import { CLUB_TABLE, LIGHTEST_HAND, OPENING, shortMatch, WITH_MISTAKE } from '../coach/examples';
import { reviewRound } from '../coach/figures';
import { randomPositions } from '../support/games';
import { emptyDatabase } from '../support/library';
import { app, renderGame, renewApp } from '../support/render';

// jsdom has no workers, so the coach answers in this thread.

// Loaded ahead, so that no query has to wait for a screen to be compiled.
await Promise.all([
  import('../../src/ui/coach/CoachSheet'),
  import('../../src/ui/coach/HintRequest'),
  import('../../src/ui/coach/Tracker'),
  import('../../src/ui/screens/review/ReviewScreen'),
]);

// At the instant pace a hint asks nothing.
renewApp(REAL_CLOCK);

beforeEach(async () => {
  await emptyDatabase();
  vi.spyOn(app.coach, 'askHint').mockImplementation(async (view) => hintFor(view));
  vi.spyOn(app.coach, 'askWhy').mockImplementation(async (view, move) => explain(view, move));
  vi.spyOn(app.coach, 'askReviewStep').mockImplementation(async (round, review) => advanceReview(round, review));
});

const PATIENT = { timeout: 20_000 };
const find = (role: string, name: string | RegExp) => screen.findByRole(role, { name }, PATIENT);
const press = async (name: string | RegExp) => userEvent.click(await find('button', name));
const saved = () => app.session.sessionStore.getState().saved!;

async function show(match: Match, pathOf = matchPath) {
  const id = await app.newMatches.addMatch(match, {});
  replaceWith(pathOf(id));
  renderGame();
  return id;
}

test('the tracker goes by number, stays beside the table, and marks nothing', async () => {
  await show(shortMatch(`${OPENING} 6-4@6-6 pass`, { openHands: false }));
  await press('Coach');
  await screen.findByText('Not yet seen: 24 tiles', {}, PATIENT);
  await press('Tracker');
  const tracker = within(await find('region', 'Tracker'));
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(tracker.getByText('One of the seven 4s is out. You hold one. Cat has none.', { selector: 'p' })).toBeDefined();
  await press(/^Three of the seven 6s are out/);
  expect(tracker.getByText('Three of the seven 6s are out.', { selector: 'p' })).toBeDefined();
  await press('Hide the tracker');
  expect(screen.queryByRole('region', { name: 'Tracker' })).toBeNull();
  expect(saved().details.assisted).toBe(false);
});

const hintShown = () => waitFor(() => document.querySelector<HTMLElement>('[data-hint]')!.dataset, PATIENT);

test('the first hint asks before it marks the match, and one that fails marks nothing', async () => {
  vi.spyOn(app.coach, 'askHint').mockResolvedValueOnce(null);
  await show(shortMatch(OPENING));
  await press('Hint');
  await press('Close');
  await press('Hint');
  await press('Show the hint');
  await screen.findAllByText('The coach has stopped thinking. Ask again.', {}, PATIENT);
  expect(saved().details.assisted).toBe(false);
  await press('Hint');
  expect({ ...(await hintShown()) }).toMatchObject({ hint: '6-4@6-6', reason: 'shutsOut' });
  await screen.findAllByText('Play the 6-4. Cat has no fours or fives, and it leaves nothing else open.', {}, PATIENT);
  expect(saved().details.assisted).toBe(true);
});

test('taking back returns to before the last own tile, and marks the match', async () => {
  await show(shortMatch(`${OPENING} 5-4@6-5 6-2@6-6`));
  await press('Coach');
  await press('Take back');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull(), PATIENT);
  expect([saved().match.rounds[0]!.history.length, saved().details.assisted]).toEqual([2, true]);
  await waitFor(() =>
    expect(screen.getByRole('log').textContent).toMatch(/back in your hand\.Your turn\. Open: 6 and 5\.$/),
  );
});

test('a hint that names the only move marks nothing', async () => {
  await show(position(['6-2 5-1 4-0', '6-6 2-1 3-3'], '6-6'));
  await press('Hint');
  await screen.findAllByText('Play the 6-2. There is no other move.', {}, PATIENT);
  expect(saved().details.assisted).toBe(false);
});

test('a mistake that the graph does not show is explained', () => {
  const match = shortMatch(WITH_MISTAKE);
  const round = match.rounds[0]!;
  const review = reviewRound(round);
  const step = review.verdicts.findIndex((verdict) => verdict?.grade === 'mistake') + 1;
  const remarksAfter = (fall: number, openHands = false) => {
    const expected = review.expected.with(step, review.expected[step - 1]! - fall);
    return storyAt(
      en,
      playersOf(en, match.rules, []),
      { ...round, rules: { ...round.rules, openHands } },
      { ...review, expected },
      step,
    ).remarks;
  };
  expect(remarksAfter(1)).toContain(en.coach.verdict.lucky);
  expect(remarksAfter(1, true)).not.toContain(en.coach.verdict.lucky);
  expect(remarksAfter(8)).not.toContain(en.coach.verdict.lucky);
});

test('a review that stops goes on from where it was, and is stored once complete', async () => {
  vi.spyOn(app.coach, 'askReviewStep')
    .mockImplementationOnce(async (round, review) => advanceReview(round, review))
    .mockResolvedValueOnce(null);
  const id = await show(shortMatch(WITH_MISTAKE), (id) => `/review/${id}`);
  await find('button', 'Ask again');
  expect(await app.library.allReviews()).toEqual([]);
  await press('Ask again');
  await find('heading', 'Luck and skill');
  const found = { choices: 1, cost: 8, ideas: { starve: 8 }, mistakes: [{ move: 2, cost: 8, idea: 'starve' }] };
  await waitFor(async () => expect(await app.library.allReviews()).toMatchObject([{ id, rounds: [found] }]));
});

const pageText = () => screen.getByRole('main').textContent;

test('a review opens on the mistake with its idea and one figure, and with open hands nothing is hidden', async () => {
  await show(shortMatch(WITH_MISTAKE), (id) => `/review/${id}`);
  await find('heading', 'Leave what they lack');
  await find('img', 'The table, with the 6-4 on the 6-6');
  expect(pageText()).toContain('You played the 5-4 on the 6-5. It cost about 8.0 points. Better: the 6-4 on the 6-6.');
  expect(pageText()).toContain('Your mistakes-8.0');
  expect(pageText()).not.toMatch(/hidden/);
  await press('Go to the move');
  expect(document.querySelector('.review-controls')!.textContent.match(/\d+\.\d/g)).toEqual(['8.0']);
  expect(pageText()).not.toMatch(/hidden|could know/);
});

test('a moment leads to the lesson of its idea', async () => {
  await show(shortMatch(WITH_MISTAKE), (id) => `/review/${id}`);
  expect((await find('link', 'Lesson: Leave what they lack')).getAttribute('href')).toBe('#/lessons/starve');
});

test('a bot is asked why, and its hand is turned up for the answer', async () => {
  await show(shortMatch(WITH_MISTAKE, { openHands: false }), (id) => `/review/${id}`);
  await press('Step through the round');
  for (let step = 0; step < 4; step++) await press('Next move');
  await find('img', 'Cat: 1 tile');
  await press('Why?');
  await screen.findAllByText('Seen from Cat’s seat. There is no other move.', {}, PATIENT);
  await find('img', 'Cat: 1-0');
});

test('where a round is one mark, a review speaks of chances and never of points', async () => {
  const moves = '5-2 2-3@5-2 pass 3-0@3-2 0-1@3-0';
  const match = position(LIGHTEST_HAND.hands, moves, { ...CLUB_TABLE, teams: true, scoring: 'rounds', target: 6 });
  await show(withRound(match, randomPositions(match.rounds[0]!, 0).at(-1)!), (id) => `/review/${id}`);
  await find('heading', 'Luck and skill');
  expect(pageText()).toContain('An even start50.0%');
  expect(pageText()).not.toMatch(/points/i);
  await press('Step through the round');
  expect(pageText()).toMatch(/Chance to win the round: \d+\.\d%/);
  expect(pageText()).not.toMatch(/points/i);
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

test.each([
  [false, en.coach.moments.found],
  [true, en.coach.verdict.grades.best],
])('where a hint may have given it (%s), the best move of a review is called "%s"', async (assisted, label) => {
  const id = await app.newMatches.addMatch(shortMatch(`${OPENING} 6-4@6-6 pass 5-4@6-5`), { assisted });
  replaceWith(`/review/${id}/1`);
  renderGame();
  await waitFor(() => expect(document.querySelector('.review-moment .review-grade')?.textContent).toBe(label), PATIENT);
});
