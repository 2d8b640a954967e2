import type { Board } from '../search/board';
import { coveredBy, tileOfPlay, type Play } from '../search/ends';
import { WEIGHT } from '../search/tables';
import type { Decision } from '../search/worlds';

/** In the policy's points, how much a person is taken to like a lead for each tile of its longer number. */
const LEAD = 3;
/** And how much to like opening a number again, while holding more of it. */
const REPEAT = 4;

const holding = ({ hands, turn }: Board, pip: number): number => hands[turn]!.countFitting(1 << pip);

/** What the customs add to a play in a person's eyes. A deal in which the play was customary then counts for more. */
export function customaryPull({ board, shown }: Decision, play: Play): number {
  const covered = coveredBy(play);
  const opened = WEIGHT[tileOfPlay(play)]! - covered;
  if (board.laid === 0) return LEAD * Math.max(holding(board, covered), holding(board, opened));
  return (shown >> opened) & 1 && holding(board, opened) > 1 ? REPEAT : 0;
}
