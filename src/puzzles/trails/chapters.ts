import { at } from '../../engine';

/** The kinds of reasoning that trails ask for, in the order in which the course brings them. */
export const IDEAS = ['corners', 'doubles', 'order', 'counting', 'touching', 'way-out'] as const;

export type Idea = (typeof IDEAS)[number];

export const CHAPTER_LENGTH = 20;

export const COURSE_LENGTH: number = IDEAS.length * CHAPTER_LENGTH;

/** Each chapter of the course brings one idea. Trails count from 1. */
export const chapterOf = (number: number): Idea => at(IDEAS, Math.floor((number - 1) / CHAPTER_LENGTH));
