/** Confirms every best-move puzzle with the plain solver: `npx tsx scripts/check-best-move-puzzles.ts`. */
import { en } from '../src/i18n/en';
import { idOf, positionOf, PUZZLES } from '../src/puzzles/best-move';
import { provenTask } from '../src/ui/exercise/proven-task';
import { faultsOf } from '../tests/puzzles/best-move-solver';

let [confirmed, moves] = [0, 0];
for (const puzzle of PUZZLES) {
  const faults = faultsOf(provenTask(en, positionOf(puzzle), puzzle.goal), puzzle.goal, () => void moves++);
  if (faults.length === 0) confirmed++;
  else console.error(`Puzzle ${puzzle.name} (${idOf(puzzle)}): ${faults.join('; ')}.`);
}
const seconds = Math.round(process.cpuUsage().user / 1e6);
console.log(`${confirmed} of ${PUZZLES.length} puzzles confirmed: ${moves} moves, in ${seconds} s of CPU time.`);
if (confirmed < PUZZLES.length) process.exitCode = 1;
