export const COURSE_PATH = '/puzzles/placement';

export const puzzlePath = (which: number | 'next'): string => `${COURSE_PATH}/${which}`;
