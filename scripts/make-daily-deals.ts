/**
 * Writes src/puzzles/daily/deals.json: for each day its seed's number, and what each rival makes of the deal.
 * Usage: npx tsx scripts/make-daily-deals.ts
 *
 * Seeds that are in the list stay there. Run it again when a rival or the opponent plays differently.
 */
import { writeFileSync } from 'node:fs';
import { at, HUMAN, legalMoves, range, rewind, sideEdge, type Round } from '../src/engine';
import deals from '../src/puzzles/daily/deals.json' with { type: 'json' };
import { playedBy } from '../src/puzzles/daily/played-by';
import { RIVALS, seedOf } from '../src/puzzles/daily/rules';

const DAYS = 1000;
const TRIES = 5;
const LEAST_SPREAD = 20;
const LEAST_CHOICES = 4;

const choicesIn = (round: Round): number =>
  round.history.filter(({ seat }, index) => seat === HUMAN && legalMoves(rewind(round, index)).length > 1).length;

/** Played by whim, the deal is both won and lost, by results far apart, and always leaves the player choices. */
function choicesMatter(seed: string): boolean {
  const rounds = range(TRIES).map((attempt) => playedBy('easy', seed, attempt + 1));
  const edges = rounds.map((round) => sideEdge(round, HUMAN));
  const [worst, best] = [Math.min(...edges), Math.max(...edges)];
  return (
    worst < 0 && best > 0 && best - worst >= LEAST_SPREAD && rounds.every((round) => choicesIn(round) >= LEAST_CHOICES)
  );
}

const numbers = deals.map((row): number => at(row, 0));
for (let number = (numbers.at(-1) ?? 0) + 1; numbers.length < DAYS; number++) {
  if (choicesMatter(seedOf(number))) numbers.push(number);
}
const rows = numbers.map((number) => [
  number,
  ...RIVALS.map((level) => sideEdge(playedBy(level, seedOf(number)), HUMAN)),
]);
writeFileSync('src/puzzles/daily/deals.json', `[\n${rows.map((row) => `  [${row.join(', ')}]`).join(',\n')}\n]\n`);
console.log(`${DAYS} deals from the first ${numbers.at(-1)} seeds.`);
