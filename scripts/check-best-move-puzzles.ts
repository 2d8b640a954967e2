/** Confirms every best-move puzzle with the plain solver: `npx tsx scripts/check-best-move-puzzles.ts`. */
import { idOf, positionOf, PUZZLES } from '../src/puzzles/best-move';
import { CLEAR_LEAD } from '../src/puzzles/best-move/prover';
import { faultsOf } from '../tests/puzzles/best-move-solver';

let confirmed = 0;
for (const [index, puzzle] of PUZZLES.entries()) {
  const faults = faultsOf(puzzle, positionOf(puzzle), CLEAR_LEAD);
  if (faults.length === 0) confirmed++;
  else console.error(`Puzzle ${index + 1} (${idOf(puzzle)}): ${faults.join('; ')}.`);
}
const seconds = Math.round(process.cpuUsage().user / 1e6);
console.log(`${confirmed} of ${PUZZLES.length} puzzles confirmed, in ${seconds} s of CPU time.`);
if (confirmed < PUZZLES.length) process.exitCode = 1;
