import { LESSONS, nextLesson, POSITION_NUMBERS, unsolvedIn, type Lesson } from '../puzzles/lessons/course';
import type { Progress } from '../storage/progress';
import type { Trails } from '../storage/trails';
import { nextEndlessId, nextInCourse, trailPath } from './trails';

/** Where the path goes on. It needs no lesson and no trail loaded. */

export type Step = { readonly path: string } & (
  | { readonly kind: 'placement' | 'endless' }
  | { readonly kind: 'trail'; readonly number: number }
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
);

/** After this many one-tile puzzles the path moves on to trails, and the rest are there for those who like them. */
const ENOUGH_PLACED = 5;

export const lessonPath = (lesson: Lesson, position?: number): string =>
  position === undefined ? `/lessons/${lesson}` : `/lessons/${lesson}/${position}`;

/** One who has not yet tried anything, and is offered the guided round. */
export const isNewcomer = ({ guideSeen, hasPlayed, placement, learned }: Progress, trails: Trails): boolean =>
  !guideSeen && !hasPlayed && placement.solved.length + learned.length + trails.solved.length === 0;

/** It goes on with what the player was doing, and never leads back to a part that was skipped. */
export function nextStep({ placement, learned }: Progress, trails: Trails): Step {
  const hasBegunLessons = LESSONS.some((lesson) => unsolvedIn(lesson, learned).length < POSITION_NUMBERS.length);
  const isAtFirstSteps = placement.solved.length > 0 && placement.solved.length < ENOUGH_PLACED;
  if (isAtFirstSteps && !hasBegunLessons && trails.solved.length === 0) {
    return { kind: 'placement', path: '/puzzles/placement/next' };
  }
  const [lesson, number] = [nextLesson(learned), nextInCourse(trails)];
  if (lesson && (!number || (hasBegunLessons && !trails.isLatest))) {
    return { kind: 'lesson', lesson, path: lessonPath(lesson) };
  }
  return number
    ? { kind: 'trail', number, path: trailPath(String(number)) }
    : { kind: 'endless', path: trailPath(nextEndlessId(trails, 5)) };
}
