import { LESSONS, nextLesson, POSITION_NUMBERS, unsolvedIn, type Lesson } from '../puzzles/lessons/course';
import type { Progress } from '../storage/progress';

/** Where the path goes on. It needs no lesson loaded. */

export type Step = { readonly path: string } & (
  | { readonly kind: 'guide' | 'placement' }
  /** `number` counts from 1. */
  | { readonly kind: 'lesson'; readonly lesson: Lesson; readonly number: number }
);

/** After this many placement puzzles the path moves on, and the rest are there for those who like them. */
const ENOUGH_PLACED = 6;

export const lessonPath = (lesson: Lesson, position?: number): string =>
  position === undefined ? `/lessons/${lesson}` : `/lessons/${lesson}/${position}`;

/** It never leads back to a part that the player has skipped. Null once every lesson is solved. */
export function nextStep({ guideSeen, hasPlayed, placement, learned }: Progress): Step | null {
  const hasBegunLessons = LESSONS.some((lesson) => unsolvedIn(lesson, learned).length < POSITION_NUMBERS.length);
  if (!hasBegunLessons && placement.solved.length < ENOUGH_PLACED) {
    const isNew = !guideSeen && !hasPlayed && placement.solved.length === 0;
    return isNew ? { kind: 'guide', path: '/learn' } : { kind: 'placement', path: '/puzzles/placement/next' };
  }
  const lesson = nextLesson(learned);
  return lesson ? { kind: 'lesson', lesson, number: LESSONS.indexOf(lesson) + 1, path: lessonPath(lesson) } : null;
}
