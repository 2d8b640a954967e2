/** Apart from the puzzles, so that a screen can name their number without loading them. */
export const BEST_MOVE_COUNT = 267;
