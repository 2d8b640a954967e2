import type { Board } from './board';

/** How widely the rest of a match scatters the totals: a spread of `SCATTER * sqrt(points to go + OVERSHOOT)`. */
const SCATTER = 3.9;
const OVERSHOOT = 12;

/** Close to `e ** x` for x below 1. Math.exp is not used, since its last digit differs between browsers. */
export function exponential(x: number): number {
  let power = 1 / (1 - x / 64 + (x * x) / 8192);
  for (let squarings = 0; squarings < 6; squarings++) power *= power;
  return power;
}

/** A side's chance to win the match once this round is over: exact if the match is over too, else an estimate. */
export function matchChance(board: Board, side: number): number {
  const { scores, points, sides } = board;
  const sign = board.ownPips ? -1 : 1;
  let highest = 0;
  let best = -Infinity;
  for (let other = 0; other < sides; other++) {
    const total = scores[other]! + points[other]!;
    highest = Math.max(highest, total);
    best = Math.max(best, sign * total);
  }
  const toGo = board.rules.target - highest;
  const spread = SCATTER * Math.sqrt(Math.max(0, toGo) + OVERSHOOT);
  let own = 0;
  let all = 0;
  for (let other = 0; other < sides; other++) {
    const behind = best - sign * (scores[other]! + points[other]!);
    const share = behind === 0 ? 1 : toGo <= 0 ? 0 : exponential(-behind / spread);
    if (other === side) own = share;
    all += share;
  }
  return own / all;
}

/** Points decide between moves that leave the match equally won or lost. */
const WORTH_OF_A_POINT = 0.0001;

/** What the search makes as high as it can. */
export const utilityOf = (board: Board, side: number): number =>
  matchChance(board, side) + WORTH_OF_A_POINT * board.edgeOf(side);
