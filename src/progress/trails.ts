/** How trails are named, and which comes next. It needs no trail loaded. */
import { COURSE_LENGTH } from '../puzzles/trails/chapters';
import type { TrailLevel } from '../puzzles/trails/types';
import type { Trails } from '../storage/trails';

export const TRAILS_PATH = '/trails';

export const trailPath = (id: string): string => `${TRAILS_PATH}/${id}`;

/** The level stands last, so that a link which is cut short names no other trail. */
export const endlessId = (level: TrailLevel, number: number): string => `endless/${number}/level-${level}`;

/** `date` is written as 2026-12-25. */
export const dayId = (date: string): string => `day/${date}`;

export type Standing = 'open' | 'solved' | 'unaided';

export const standingOf = ({ solved, unaided }: Trails, id: string): Standing =>
  unaided.includes(id) ? 'unaided' : solved.includes(id) ? 'solved' : 'open';

const isOfCourse = (id: string): boolean => /^\d+$/.test(id) && Number(id) <= COURSE_LENGTH;

export const countInCourse = (ids: readonly string[]): number => ids.filter(isOfCourse).length;

/**
 * The first unsolved trail of the course after this one, going round. Null once all are solved. Without a number it is
 * the one that is under way, or else the one after the furthest solved, so that no skipped trail is pressed on anyone.
 */
export function nextInCourse({ solved, begun }: Trails, after?: number): number | null {
  const underWay = begun.find(({ id }) => isOfCourse(id) && !solved.includes(id));
  if (after === undefined && underWay) return Number(underWay.id);
  const from = after ?? Math.max(0, ...solved.filter(isOfCourse).map(Number));
  for (let step = 0; step < COURSE_LENGTH; step++) {
    const number = ((from + step) % COURSE_LENGTH) + 1;
    if (!solved.includes(String(number))) return number;
  }
  return null;
}

export function nextEndlessId({ solved }: Trails, level: TrailLevel, after = 0): string {
  let number = after + 1;
  while (solved.includes(endlessId(level, number))) number++;
  return endlessId(level, number);
}

/** After the course come the endless trails of the top level. */
export const nextTrailId = (trails: Trails, after?: number): string =>
  String(nextInCourse(trails, after) ?? nextEndlessId(trails, 5));
