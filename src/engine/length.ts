import { sideCount } from './rules';
import type { Rules } from './types';

/** From here on a match takes dozens of rounds. */
const LONG_ROUNDS = 25;

/** What the leading side adds in a round, roughly, as matches of random moves show. */
function pointsPerRound({ scoring, collect, set }: Rules): number {
  if (scoring === 'fives') return 23;
  if (scoring === 'fives-and-threes') return 7;
  const usual = scoring === 'own-pips' ? 7 : 12;
  return usual * (collect === 'all' ? 2 : 1) * (set === 9 ? 2 : 1);
}

function likelyRounds(rules: Rules): number {
  if (rules.scoring !== 'rounds') return rules.target / pointsPerRound(rules);
  // With `love` the wins must come in a row, so each further one doubles the wait.
  return rules.love ? 2 ** rules.target : rules.target * (1 + sideCount(rules) / 3);
}

export const isLongMatch = (rules: Rules): boolean => likelyRounds(rules) >= LONG_ROUNDS;
