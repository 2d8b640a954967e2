import { screen, waitFor } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { judge } from '../../src/coach/advice';
import { COACH_VERSION } from '../../src/coach/findings';
import { applyMove, formatMove, moveKey, optionsOf, presetRules, range, type Placement } from '../../src/engine';
import { en } from '../../src/i18n/en';
import { es } from '../../src/i18n/es';
import { fr } from '../../src/i18n/fr';
import { nextStep } from '../../src/progress/next-step';
import { costliestIdea, ownMistakes, RECENT_ROUNDS } from '../../src/progress/weak-spots';
import { LESSONS, POSITION_NUMBERS, positionId } from '../../src/puzzles/lessons/course';
import { lessonPosition } from '../../src/puzzles/lessons/positions';
import { defaultsOf } from '../../src/storage/documents';
import { toEntry } from '../../src/storage/entry';
import { PROGRESS } from '../../src/storage/progress';
import type { RoundReview } from '../../src/storage/reviews';
import { summarise, type Summary } from '../../src/storage/summary';
import { TRAILS } from '../../src/storage/trails';
import { guidedMatch } from '../../src/ui/screens/guide/guided-round';
import { lessonTask, lessonWords } from '../../src/ui/screens/path/lesson-task';
import LessonScreen from '../../src/ui/screens/path/LessonScreen';
import MistakeScreen from '../../src/ui/screens/path/MistakeScreen';
import PathScreen from '../../src/ui/screens/path/PathScreen';
import StatisticsScreen from '../../src/ui/screens/statistics/StatisticsScreen';
import { currentPath } from '../../src/ui/services/navigation';
import { shortMatch, WITH_MISTAKE } from '../coach/examples';
import { appDatabase, emptyDatabase, FINISHED, putRaw, savedOf } from '../support/library';
import { cleanup } from '../support/mount';
import { app, renderAlone } from '../support/render';

// jsdom has no workers, so the coach answers in this thread.

const FRESH = defaultsOf(PROGRESS);

beforeEach(async () => {
  app.preferences.changeProgress(FRESH);
  await emptyDatabase();
  vi.spyOn(app.coach, 'askVerdict').mockImplementation(async (view, move) => ({ verdict: judge(view, move) }));
});

const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));
const hrefOf = async (name: string | RegExp) => (await screen.findByRole('link', { name })).getAttribute('href');
const verdict = () => document.querySelector('[data-verdict]')!;
const learned = () => app.preferences.progressStore.getState().learned;
const allOf = (...lessons: typeof LESSONS) =>
  lessons.flatMap((each) => POSITION_NUMBERS.map((n) => positionId(each, n)));

async function play(move: Pick<Placement, 'tile'>, key = '') {
  await press(`${move.tile}, fits`);
  const place = document.querySelector<HTMLElement>(`.table-place[data-move^="${key}"]`);
  place?.focus();
  if (place) await userEvent.keyboard('{Enter}');
}

test('the next step goes on with what the player was doing, and never leads back', () => {
  const placed = (...solved: string[]) => ({ placement: { ...FRESH.placement, solved } });
  const course = range(120).map((index) => String(index + 1));
  const cases = [
    [{}, {}, '/trails/1'],
    [placed('intro-1'), {}, '/puzzles/placement/next'],
    [placed('1', '2', '3', '4', '5'), {}, '/trails/1'],
    [placed('intro-1'), { solved: ['1', '7', 'day/2026-12-25'] }, '/trails/8'],
    [{}, { solved: ['7'], begun: [{ id: '3' }] }, '/trails/3'],
    [{ learned: ['suit-2'] }, {}, '/lessons/heavy'],
    [{ learned: allOf('heavy') }, { solved: ['1'] }, '/lessons/doubles'],
    [{ learned: allOf('heavy') }, { solved: ['1'], isLatest: true }, '/trails/2'],
    [{}, { solved: course, isLatest: true }, '/lessons/heavy'],
    [{ learned: allOf(...LESSONS) }, { solved: [...course, 'endless/1/level-5'] }, '/trails/endless/2/level-5'],
  ];
  for (const [progress, trails, path] of cases) {
    expect(nextStep({ ...FRESH, ...progress }, { ...defaultsOf(TRAILS), ...trails }).path).toBe(path);
  }
});

test('nothing on the path is locked', async () => {
  renderAlone(<PathScreen />);
  await screen.findByText(en.lessons.mistakes.none);
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual(
    expect.arrayContaining([
      '#/learn',
      '#/puzzles/placement',
      '#/puzzles/best-move',
      '#/trails',
      ...LESSONS.map((each) => `#/lessons/${each}`),
    ]),
  );
});

test.each([en, es, fr])('what is said of a wrong move is never said of the answer (%#)', (t) => {
  for (const lesson of LESSONS) {
    for (const number of [0, ...POSITION_NUMBERS]) {
      const position = lessonPosition(lesson, number);
      const task = lessonTask(t, lesson, position);
      const { does } = lessonWords(t, lesson);
      for (const choice of position.choices) {
        const ruling = task.judge(position.round, { ...choice.move, suffix: 'a' });
        expect(ruling).toMatchObject({ kind: choice.cost > 0 ? 'missed' : 'met' });
        expect(does(choice, 'X') === does(position.choices[0]!, 'X'), `${lesson} ${number}`).toBe(choice.cost === 0);
      }
    }
  }
});

test('a position is solved by the right move, and not by seeing it', async () => {
  const { choices } = lessonPosition('variety', 1);
  const [right, wrong] = [choices[0]!, choices.at(-1)!];
  renderAlone(<LessonScreen name="variety" number="1" />);
  await play(wrong.move, moveKey(wrong.move));
  expect(verdict().textContent).toContain(
    `keeps ${wrong.score} different numbers in your hand: that gives away about ${wrong.cost} points`,
  );
  await press('Show the answer');
  expect(learned()).toEqual([]);
  await press('Try again');
  await play(right.move, moveKey(right.move));
  expect(learned()).toEqual(['variety-1']);
  await press('Next');
  expect(currentPath()).toBe('/lessons/variety/2');
});

test.each([['respect'], ['constructor'], ['heavy', '0'], ['heavy', '9']])('%s %s is no lesson', (name, number?) => {
  renderAlone(<LessonScreen name={name} number={number} />);
  expect(screen.getByRole('heading').textContent).toBe('No such lesson');
});

const review = (parts: Partial<RoundReview>): RoundReview => ({
  round: 0,
  choices: 1,
  cost: 8,
  coach: COACH_VERSION,
  ...parts,
});

async function storeMistake() {
  await putRaw(appDatabase, toEntry(savedOf('m', shortMatch(WITH_MISTAKE, { target: 1 }))));
  await app.saver.saveReview('m', review({ ideas: { starve: 8 }, mistakes: [{ move: 2, cost: 8, idea: 'starve' }] }));
}

test('a mistake comes back until it is solved', async () => {
  await storeMistake();
  renderAlone(<PathScreen />);
  expect(await hrefOf('1 position to try again')).toBe('#/mistakes/m/1/3');
  cleanup();

  renderAlone(<MistakeScreen which="m/1/3" />);
  await play({ tile: '5-4' });
  expect(verdict().textContent).toContain('You played this in the match too.');
  expect(learned()).toEqual([]);
  await press('Try again');
  await play({ tile: '6-4' });
  expect(verdict().getAttribute('data-verdict')).toBe('met');
  cleanup();

  renderAlone(<PathScreen />);
  await screen.findByText(en.lessons.mistakes.none);
});

test('a coach that fails is reported, and can be asked again', async () => {
  await storeMistake();
  vi.spyOn(app.coach, 'askVerdict').mockResolvedValueOnce(null);
  renderAlone(<MistakeScreen which="m/1/3" />);
  await screen.findByText(en.lessons.mistakes.failed);
  await press('Try again');
  await waitFor(() => expect(screen.getByText(en.lessons.mistakes.goal)).toBeDefined());
});

test('Statistics names the costliest idea, and leads to its lesson', async () => {
  await storeMistake();
  renderAlone(<StatisticsScreen />);
  expect(await hrefOf('Take the lesson')).toBe('#/lessons/starve');
  expect(document.querySelector('[data-idea]')!.textContent).toContain('cost you 8.0 points');
});

test('only the player’s own recent rounds count, by today’s coach and in one unit', () => {
  const match = (id: string, parts: Partial<Summary> = {}) => ({ ...summarise(savedOf(id, FINISHED))!, ...parts });
  const costing = (idea: string, cost: number, parts = {}) =>
    review({ ideas: { [idea]: cost }, mistakes: [{ move: 1, cost }], ...parts });
  const summaries = [
    match('own'),
    match('shared', { marks: { shared: true } }),
    match('marks', { options: optionsOf(presetRules('jamaican')) }),
  ];
  const reviews = [
    {
      id: 'own',
      rounds: [
        costing('suit', 6),
        costing('heavy', 7, { round: 1 }),
        costing('suit', 6, { round: 2 }),
        costing('block', 90, { round: 3, coach: 1 }),
      ],
    },
    { id: 'shared', rounds: [costing('doubles', 90)] },
    { id: 'marks', rounds: [costing('heavy', 50)] },
  ];
  expect(costliestIdea(summaries, reviews)).toEqual({ idea: 'suit', unit: 'points', cost: 12, rounds: 3 });
  expect(ownMistakes(summaries, reviews).map(({ id, round }) => `${id} ${round}`)).toEqual([
    'marks 0',
    'own 2',
    'own 1',
    'own 0',
  ]);

  const since = Array.from({ length: RECENT_ROUNDS }, (_, index) => review({ round: index + 1 }));
  expect(costliestIdea(summaries, [{ id: 'own', rounds: [costing('suit', 6), ...since] }])).toBeNull();
});

test('the guided round is rebuilt from its moves, as far as they are legal', () => {
  const round = applyMove(guidedMatch().rounds[0]!, { kind: 'lead', tile: '6-5' });
  const moves = round.history.map(({ move }) => formatMove(move));
  expect(guidedMatch([...moves, '6-6', 7]).rounds[0]).toEqual(round);
});
