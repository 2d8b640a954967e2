import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { OPTION_KEYS, OPTIONS, PRESET_NAMES, PRESETS, quote, readRulesText, type Rules } from '../../engine';
import { describeRefusal } from '../../i18n/en/refusals';
import { readCount } from '../count';
import { PLAYERS, type Contest } from './contest';

const DEFAULT_DEALS = 200;
const MAX_TRIALS = 1_000_000;
const MAX_JOBS = 256;

/** `handSize` is written `hand-size`. */
const flagOf = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function valuesOf(key: keyof Rules): string {
  const option = OPTIONS[key];
  return 'values' in option ? option.values.join('|') : 'N';
}

export const HELP: string = `Usage: dominoes arena PLAYER OPPONENT [options]

Plays PLAYER on one side against OPPONENT on all the others, and reports who is stronger.
Each deal is played once from every side. The same command always gives the same result.

Players: ${PLAYERS.join(', ')}

Options:
  --deals N      Play N deals as single rounds (default ${DEFAULT_DEALS})
  --matches N    Play whole matches instead, N from every side
  --partner NAME With teams, seat this player opposite PLAYER
  --person       With teams, tell PLAYER that its partner is a person
  --seed TEXT    Choose other deals (default 1)
  --jobs N       Use N cores (default: all)
  --json         Print the report as JSON
  -h, --help     Show this help

Rules (default: Classic for two):
  --preset ${PRESET_NAMES.join('|')}
${OPTION_KEYS.map((key) => `  --${flagOf(key)} ${valuesOf(key)}`).join('\n')}

Example: dominoes arena expert flat --preset partners --deals 500`;

export interface ArenaOptions {
  readonly contest: Contest;
  readonly jobs: number;
  readonly json: boolean;
}

function readChoice<Choice>(what: string, given: unknown, choices: readonly Choice[]): Choice {
  const found = choices.find((choice) => choice === given);
  if (found === undefined) throw new Error(`There is no ${what} "${quote(given)}". Choose from: ${choices.join(', ')}`);
  return found;
}

function readTable(values: Record<string, unknown>): Rules {
  const preset = PRESETS[readChoice('preset', values.preset ?? 'classic', PRESET_NAMES)];
  const given = OPTION_KEYS.flatMap((key) => {
    const value = values[flagOf(key)];
    return value === undefined ? [] : [[key, String(value)]];
  });
  const rules = readRulesText(Object.fromEntries(given), preset);
  if (!rules.ok) throw new Error(describeRefusal(rules.error));
  return rules.value;
}

/** Null if help was asked for. */
export function readArenaOptions(args: string[]): ArenaOptions | null {
  const textFlags = ['deals', 'matches', 'seed', 'jobs', 'preset', 'partner', ...OPTION_KEYS.map(flagOf)];
  const parsed = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...Object.fromEntries(textFlags.map((flag) => [flag, { type: 'string' } as const])),
      person: { type: 'boolean' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const values: Record<string, unknown> = parsed.values;
  if (values.help) return null;
  const [player, opponent] = parsed.positionals.map((name) => readChoice('player', name, PLAYERS));
  if (!player || !opponent || parsed.positionals.length > 2) {
    throw new Error(`Name two players, as in "dominoes arena hard medium". Choose from: ${PLAYERS.join(', ')}`);
  }
  if ('deals' in values && 'matches' in values) throw new Error('Give --deals or --matches, not both');

  const unit = 'matches' in values ? 'matches' : 'deals';
  const trials = readCount(unit, values[unit] ?? DEFAULT_DEALS, MAX_TRIALS);
  const rules = readTable(values);
  const pairing = {
    ...('partner' in values && { partner: readChoice('player', values.partner, PLAYERS) }),
    ...('person' in values && { person: true }),
  };
  const [flag] = Object.keys(pairing);
  if (flag && !rules.teams) throw new Error(`--${flag} needs a game with teams, such as --preset partners`);
  return {
    contest: { player, opponent, ...pairing, rules, unit, trials, seed: String(values.seed ?? 1) },
    jobs: 'jobs' in values ? readCount('jobs', values.jobs, MAX_JOBS) : availableParallelism(),
    json: values.json === true,
  };
}
