import {
  Blocks,
  CircleDashed,
  Feather,
  Hand,
  Handshake,
  LogOut,
  Repeat,
  RotateCw,
  Sigma,
  Weight,
  type LucideIcon,
} from 'lucide-react';
import { at } from '../../../engine';
import type { Messages } from '../../../i18n';
import { DAILY_PUZZLES, dailyIndex, idOf, PUZZLES, type Puzzle, type Theme } from '../../../puzzles/best-move';

export const LIST_PATH = '/puzzles/best-move';

export const pathOf = ({ name }: Puzzle): string => `${LIST_PATH}/${name}`;

export const titleOf = ({ bestMove }: Messages, { grade, number }: Puzzle): string =>
  (grade === 'intro' ? bestMove.intro : bestMove.puzzle)(number);

export const THEME_ICONS: Readonly<Record<Theme, LucideIcon>> = {
  out: LogOut,
  block: Blocks,
  starve: Hand,
  partner: Handshake,
  fives: Sigma,
  shed: Weight,
  capicua: Repeat,
  chuchazo: CircleDashed,
  passAround: RotateCw,
  lightestHand: Feather,
};

/** Days count from 1970. */
export const puzzleOfDay = (day: number): Puzzle => at(DAILY_PUZZLES, dailyIndex(day, DAILY_PUZZLES.length));

/** The first unsolved puzzle after this one, going round; the list when there is none. */
export function nextPath(solved: readonly string[], after?: Puzzle): string {
  const index = PUZZLES.findIndex(({ name }) => name === after?.name);
  const others = [...PUZZLES.slice(index + 1), ...PUZZLES.slice(0, Math.max(index, 0))];
  const next = others.find((puzzle) => !solved.includes(idOf(puzzle)));
  return next ? pathOf(next) : LIST_PATH;
}
