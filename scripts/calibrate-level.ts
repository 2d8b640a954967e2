import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { chooseMove } from '../src/bots';
import { gaugeRound } from '../src/coach/gauge';
import { estimateLevel, shareOf, type Gauge } from '../src/coach/level';

import {
  applyMove,
  dealFor,
  HUMAN,
  levelAt,
  matchWinners,
  newMatch,
  nextRound,
  presetRules,
  range,
  rungOf,
  seatView,
  seededRandom,
  shuffled,
  withRound,
  type Match,
} from '../src/engine';

/**
 * Measures `RUNG_SHARES` of `src/coach/level.ts`, and then tries them on other deals. With a file's name as its
 * argument it keeps the gauged matches there, so that a run can be stopped and taken up again.
 */

const MATCHES = { calibration: 15, heldOut: 20, inTrial: 10 };
const TRIALS = 100;
const RUNGS = range(rungOf('expert')).map((index) => index + 1);

/** The opponents take turns, as a player's do. They are the rungs that answer at once. */
const OPPONENTS = [1, 4, 7, 9, 10];

/** Plays a rung's seeded match of two-player Classic in the player's seat. No two share a deal. */
function playMatch(rung: number, index: number): Match {
  const rules = presetRules('classic', 2);
  const opponent = OPPONENTS[index % OPPONENTS.length] ?? rung;
  const seed = 1 + 100 * index + rung;
  let match = newMatch(rules);
  while (!matchWinners(match)) {
    let round = nextRound(match, dealFor(`level ${seed}`, match.rounds.length, rules));
    while (!round.result) {
      round = applyMove(round, chooseMove(seatView(round), levelAt(round.turn === HUMAN ? rung : opponent), seed));
    }
    match = withRound(match, round);
  }
  return match;
}

const [file] = process.argv.slice(2);
const kept = (file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}) as Record<string, Gauge[]>;

function gauged(rung: number, index: number): Gauge[] {
  const rounds = (kept[`${rung} ${index}`] ??= playMatch(rung, index).rounds.map(gaugeRound));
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
