import { at, moveKey, seatView, type Round } from '../../engine';
import { positionOf } from '../best-move/position';
import { presetOfLesson, type Lesson } from './course';
import stored from './positions.json';
import { readMoves, type ReadMove } from './readings';

/** A moment of a seeded game. Moves are written as in a record. */
export interface StoredPosition {
  readonly game: number;
  readonly moves: string;
  /** The points that each wrong move gives away on average. A move that is not listed is right. */
  readonly costs: Readonly<Partial<Record<string, number>>>;
}

const POSITIONS: Readonly<Record<Lesson, readonly StoredPosition[]>> = stored;

export interface Choice extends ReadMove {
  /** 0 for a right move. */
  readonly cost: number;
}

export interface LessonPosition {
  readonly round: Round;
  /** Every legal move, from the best. Several are right only where one tile fits like ends. */
  readonly choices: readonly Choice[];
}

export function lessonPosition(lesson: Lesson, number: number): LessonPosition {
  const { game, moves, costs } = at(POSITIONS[lesson], number);
  const round = positionOf({ table: presetOfLesson(lesson), game, seat: 0, moves });
  const choices = readMoves(lesson, seatView(round)).map((read) => ({ ...read, cost: costs[moveKey(read.move)] ?? 0 }));
  return { round, choices: choices.sort((a, b) => a.cost - b.cost) };
}
