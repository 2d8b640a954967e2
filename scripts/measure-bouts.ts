import { chooseMove } from '../src/bots';
import { at, PRESET_NAMES, presetRules, range, type Level, type Rules } from '../src/engine';
import { boutRules } from '../src/progress/bouts';
import { playMatch } from './play-match';

/** Prints how many rounds each game's bout takes: the median, and the number within which 95% end. */

const MATCHES = 200;

/** Equals make the longest matches. */
const TABLES: readonly Level[] = ['easy', 'medium'];

function lengthsOf(rules: Rules, level: Level): string {
  const rounds = range(MATCHES)
    .map((seed) => playMatch(rules, `bout ${seed}`, (view) => chooseMove(view, level, seed)).rounds.length)
    .sort((a, b) => a - b);
  return [0.5, 0.95].map((share) => at(rounds, Math.ceil(share * MATCHES) - 1)).join(' / ');
}

console.table(
  PRESET_NAMES.map((game) => ({
    game,
    full: presetRules(game).target,
    bout: boutRules(game).target,
    ...Object.fromEntries(TABLES.map((level) => [level, lengthsOf(boutRules(game), level)])),
  })),
);
