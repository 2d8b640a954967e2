import type { Idea } from '../../coach/ideas';
import { range, type PresetName } from '../../engine';

/** The lessons without their positions, so that any screen can name them at little cost. */

/** The game in which each idea is measured and practised. */
const GAMES = {
  heavy: 'classic',
  doubles: 'classic',
  variety: 'classic',
  suit: 'classic',
  starve: 'draw',
  finish: 'classic',
  square: 'draw',
  control: 'draw',
  block: 'partners',
  count: 'all-fives',
  repeat: 'partners',
  feed: 'partners',
  pinch: 'partners',
  partner: 'partners',
} as const satisfies Record<Idea, PresetName>;

export const presetOfLesson = (idea: Idea): (typeof GAMES)[Idea] => GAMES[idea];

/** Every idea has its lesson. */
export type Lesson = Idea;

export const isLesson = (name: string): name is Lesson => Object.hasOwn(GAMES, name);

/** In the order of the path. */
export const LESSONS: readonly Lesson[] = Object.keys(GAMES).filter(isLesson);

/** A lesson's positions are numbered from 1. Number 0 is its picture. */
export const POSITION_NUMBERS: readonly number[] = range(4).map((index) => index + 1);

export const positionId = (lesson: Lesson, number: number): string => `${lesson}-${number}`;

export const unsolvedIn = (lesson: Lesson, solved: readonly string[]): number[] =>
  POSITION_NUMBERS.filter((number) => !solved.includes(positionId(lesson, number)));

/** The first lesson with a position left to solve, going round from the one after `after`. */
export function nextLesson(solved: readonly string[], after?: Lesson): Lesson | undefined {
  const start = after ? LESSONS.indexOf(after) + 1 : 0;
  return [...LESSONS.slice(start), ...LESSONS.slice(0, start)].find((lesson) => unsolvedIn(lesson, solved).length > 0);
}
