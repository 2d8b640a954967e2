import { Blocks, Hand, Handshake, LogOut, Sigma, type LucideIcon } from 'lucide-react';
import { dailyIndex, idOf, PUZZLES, type Theme } from '../../puzzles/best-move';

export const LIST_PATH = '/puzzles/best-move';

export const pathOf = (index: number): string => `${LIST_PATH}/${index + 1}`;

export const THEME_ICONS: Readonly<Record<Theme, LucideIcon>> = {
  out: LogOut,
  block: Blocks,
  starve: Hand,
  partner: Handshake,
  fives: Sigma,
};

const DAY_MS = 86_400_000;

/** By the player's own calendar, so that the puzzle changes at their midnight. */
export function todaysIndex(now = new Date()): number {
  return dailyIndex(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS, PUZZLES.length);
}

/** The first unsolved puzzle after this one, going round; the list when there is none. */
export function nextPath(solved: readonly string[], after = -1): string {
  const unsolved = PUZZLES.flatMap((puzzle, index) =>
    index === after || solved.includes(idOf(puzzle)) ? [] : [index],
  );
  const next = unsolved.find((index) => index > after) ?? unsolved[0];
  return next === undefined ? LIST_PATH : pathOf(next);
}
