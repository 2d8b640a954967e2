/** Mines seeded bot games for each wish that has no puzzle yet: `npx tsx scripts/make-best-move-puzzles.ts`. */
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { at, range } from '../src/engine';
import { DAILY_PUZZLES } from '../src/puzzles/best-move';
import added from '../src/puzzles/best-move/added.json';
import { mineGame, type Wish } from '../src/puzzles/best-move/mine';
import { idOf } from '../src/puzzles/best-move/position';
import type { StoredPuzzle, TableName, Theme } from '../src/puzzles/best-move/types';

const FILE = new URL('../src/puzzles/best-move/added.json', import.meta.url);

const MOST_GAMES = 30_000;

function intro(table: TableName, theme: Theme, laid: number, held: number): Wish {
  return { table, theme, grade: 'intro', most: { laid, held, deals: 1 } };
}

function club(table: TableName, theme: Theme, held: number, deals: number): Wish {
  return { table, theme, grade: 'club', most: { laid: Infinity, held, deals } };
}

const team = (...wish: Parameters<typeof club>): Wish => ({ ...club(...wish), grade: 'team' });

/** One puzzle for each. Add wishes at the end only, so that every puzzle keeps its number. */
const WISHES: Wish[] = [
  ...[6, 7].flatMap((held) => [
    intro('small', 'out', 2, held),
    intro('small', 'starve', 2, held),
    intro('small', 'shed', 2, held),
    intro('small', 'block', 2, held),
    intro('small-fives', 'fives', 2, held),
    intro('small-partners', 'partner', 4, held + 3),
  ]),
  ...range(2).flatMap(() => [
    club('dominican', 'capicua', 9, 6),
    club('jamaican', 'lightestHand', 9, 6),
    club('dominican', 'passAround', 9, 6),
    club('puerto-rican', 'chuchazo', 10, 12),
  ]),
  ...range(4).flatMap(() => [club('dominican', 'capicua', 11, 30), club('dominican', 'passAround', 11, 30)]),
  ...[9, 9, 10, 10, 11, 11].flatMap((held) =>
    (['partners', 'dominican', 'jamaican', 'puerto-rican', 'partners'] as const).flatMap((table, index) => [
      team(table, 'partner', held, 30),
      team(table, at(['block', 'partner', 'block', 'out', 'starve'] as const, index), held, 30),
    ]),
  ),
];

const puzzles: StoredPuzzle[] = [...(added as StoredPuzzle[])];

function firstFor(wish: Wish): StoredPuzzle {
  const last = puzzles.findLast(({ table, theme }) => table === wish.table && theme === wish.theme);
  for (let game = (last?.game ?? -1) + 1; game < MOST_GAMES; game++) {
    const isUsed = [...DAILY_PUZZLES, ...puzzles].some((puzzle) => puzzle.table === wish.table && puzzle.game === game);
    const puzzle = !isUsed && mineGame(wish, game);
    if (puzzle) return puzzle;
  }
  throw new Error(`No ${wish.theme} puzzle in ${MOST_GAMES} games of ${wish.table}.`);
}

for (const wish of WISHES.slice(puzzles.length)) {
  puzzles.push(firstFor(wish));
  console.log(`${wish.theme}: ${idOf(at(puzzles, -1))}`);
}
writeFileSync(FILE, await format(JSON.stringify(puzzles), { ...(await resolveConfig(FILE)), parser: 'json' }));
const seconds = Math.round(process.cpuUsage().user / 1e6);
console.log(`Wrote ${puzzles.length} puzzles in ${seconds} s of CPU time. count.ts must count them too.`);
