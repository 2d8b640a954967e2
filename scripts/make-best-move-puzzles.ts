/** Mines seeded bot games and writes the best-move puzzles: `npx tsx scripts/make-best-move-puzzles.ts`. */
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { range } from '../src/engine';
import { mineGame } from '../src/puzzles/best-move/mine';
import { selectPuzzles } from '../src/puzzles/best-move/select';
import type { TableName } from '../src/puzzles/best-move/types';

const FILE = new URL('../src/puzzles/best-move/puzzles.json', import.meta.url);

/** Hard puzzles about a partner or about fives are the rarest, so those games are played most. */
const GAMES: Record<TableName, number> = {
  classic: 2000,
  'classic-2v2': 2000,
  draw: 3000,
  block: 6000,
  partners: 75_000,
  'all-fives': 20_000,
  'all-fives-2v2': 25_000,
};

const found = (Object.keys(GAMES) as TableName[]).flatMap((table) => {
  const puzzles = range(GAMES[table]).flatMap((game) => mineGame(table, game) ?? []);
  console.log(`${table}: ${puzzles.length} puzzles in ${GAMES[table]} games`);
  return puzzles;
});

const puzzles = selectPuzzles(found);
writeFileSync(FILE, await format(JSON.stringify(puzzles), { ...(await resolveConfig(FILE)), parser: 'json' }));
console.log(`Wrote ${puzzles.length} puzzles. BEST_MOVE_COUNT in count.ts must say the same.`);
