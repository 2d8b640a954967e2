/** The number of puzzles in the course, for screens that need not load them. */
export const COURSE_LENGTH = 46;
