import type { Level, Move, SeatView } from '../engine';
import { heuristicMove } from './heuristic';

export { knowledgeOf, type Knowledge } from './knowledge';

export function chooseMove(view: SeatView, level: Level, seed: number): Move {
  return heuristicMove(view, level === 'easy' ? level : 'medium', seed);
}
