import { range } from '../../engine';
import { GRADES, TABLES, THEMES, type StoredPuzzle } from './types';

/** The most puzzles of one theme in one grade. */
const QUOTA = 12;

/** The first of each list, then the second of each, and so on. */
const interleave = <Item>(lists: readonly (readonly Item[])[]): Item[] =>
  range(Math.max(...lists.map((list) => list.length))).flatMap((rank) =>
    lists.flatMap((list) => list.slice(rank, rank + 1)),
  );

/** The set, from all that was found: grade by grade, with the themes and the games taking turns. */
export function selectPuzzles(found: readonly StoredPuzzle[]): StoredPuzzle[] {
  return GRADES.flatMap((grade) =>
    interleave(
      THEMES.map((theme) => {
        const alike = found.filter((puzzle) => puzzle.grade === grade && puzzle.theme === theme);
        const byTable = Object.keys(TABLES).map((table) => alike.filter((puzzle) => puzzle.table === table));
        return interleave(byTable).slice(0, QUOTA);
      }),
    ),
  );
}
