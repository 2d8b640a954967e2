export const COURSE_PATH = '/puzzles/placement';

/** `which` is a puzzle's id, or `next`. */
export const puzzlePath = (which: string): string => `${COURSE_PATH}/${which}`;
