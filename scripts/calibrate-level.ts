import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { chooseMove } from '../src/bots';
import { gaugeRound } from '../src/coach/gauge';
import { estimateLevel, shareOf, type Gauge } from '../src/coach/level';
import {
  HUMAN,
  levelAt,
  PRESET_NAMES,
  presetRules,
  range,
  rungOf,
  seededRandom,
  shuffled,
  type Match,
} from '../src/engine';
import { playMatch } from './play-match';

/**
 * Measures `RUNG_SHARES` of `src/coach/level.ts`, and then tries them on other deals. The first argument names
 * the game. With a file's name as the second it keeps the gauged matches there, so that a run can be taken up again.
 */

const MATCHES = { calibration: 15, heldOut: 20, inTrial: 10 };
const TRIALS = 100;
const RUNGS = range(rungOf('expert')).map((index) => index + 1);

/** The opponents take turns, as a player's do. They are the rungs that answer at once. */
const OPPONENTS = [1, 4, 7, 9, 10];

const [name = 'classic', file] = process.argv.slice(2);
const game = PRESET_NAMES.find((each) => each === name);
if (!game) throw new Error(`There is no game "${name}". Choose from: ${PRESET_NAMES.join(', ')}`);
const rules = presetRules(game);

/** Plays a rung's seeded match in the player's seat. No two share a deal. */
function matchOf(rung: number, index: number): Match {
  const opponent = OPPONENTS[index % OPPONENTS.length] ?? rung;
  const seed = 1 + 100 * index + rung;
  return playMatch(rules, `level ${seed}`, (view) =>
    chooseMove(view, levelAt(view.seat === HUMAN ? rung : opponent), seed),
  );
}

const kept = (file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}) as Record<string, Gauge[]>;

function gauged(rung: number, index: number): Gauge[] {
  const rounds = (kept[`${rung} ${index}`] ??= matchOf(rung, index).rounds.map(gaugeRound));
  if (file) writeFileSync(file, JSON.stringify(kept));
  return rounds;
}

// The rungs' order is known from the arena, so two that the sample swaps are put back.
const shares = RUNGS.map((rung) => shareOf(range(MATCHES.calibration).flatMap((index) => gauged(rung, index))))
  .map((share) => Number(share.toFixed(3)))
  .sort((a, b) => b - a);

function trialsOf(rung: number): Record<string, number> {
  const pool = range(MATCHES.heldOut).map((index) => gauged(rung, MATCHES.calibration + index));
  const random = seededRandom('level trials', rung);
  const estimates = range(TRIALS).flatMap(
    () => estimateLevel(shuffled(pool, random).slice(0, MATCHES.inTrial).flat(), shares) ?? [],
  );
  const within = (rungs: number): number =>
    estimates.filter(({ level }) => Math.abs(rungOf(level) - rung) <= rungs).length;
  const inRange = estimates.filter(({ weakest, strongest }) => rungOf(weakest) <= rung && rung <= rungOf(strongest));
  return { rung, exact: within(0), 'within one': within(1), 'in its range': inRange.length };
}

console.log(`RUNG_SHARES = [${shares.join(', ')}]`);
console.log(`${TRIALS} trials a rung, each of ${MATCHES.inTrial} matches drawn from ${MATCHES.heldOut} held out:`);
console.table(RUNGS.map(trialsOf));
