import { range } from './lists';
import { defaultOf, isMet, isOptionKey, needsOf, OPTION_KEYS, OPTIONS } from './options';
import { quote, quoteValue, type RulesProblem } from './problems';
import { fail, ok } from './result';
import type { OptionKey, Options, Result, Rules, Seat, Side } from './types';

/** The person's seat, at the bottom of the screen. */
export const HUMAN: Seat = 0;

/** With teams, the seat opposite. */
export const PARTNER: Seat = 2;

const isChoice = (key: OptionKey): boolean => 'values' in OPTIONS[key];

/** The defaults and limits of numbers depend on `players` and on the choices, so those are settled first. */
const READING_ORDER: readonly OptionKey[] = [
  ...new Set(['players' as const, ...OPTION_KEYS.filter(isChoice), ...OPTION_KEYS]),
];

/** Fills in the defaults of options that are known to be valid. */
export function rulesOf(options: Options): Rules {
  const rules = {} as Record<OptionKey, unknown>;
  for (const key of READING_ORDER) rules[key] = options[key] ?? defaultOf(rules as Rules, key);
  return rules as Rules;
}

/** The shortest options that give these rules. */
export function optionsOf(rules: Rules): Options {
  const changed = OPTION_KEYS.filter((key) => rules[key] !== defaultOf(rules, key));
  return { players: rules.players, ...Object.fromEntries(changed.map((key) => [key, rules[key]])) };
}

/** `settled` holds the options that come earlier in the reading order. */
function checkValue(settled: Rules, key: OptionKey, value: unknown): RulesProblem | null {
  const option = OPTIONS[key];
  if ('values' in option) {
    if (option.values.some((choice) => choice === value)) return null;
    return { code: 'option-not-a-choice', key, given: quoteValue(value), choices: option.values.map(String) };
  }
  const limits = option.limits(settled);
  if (typeof value === 'number' && Number.isInteger(value) && value >= limits.min && value <= limits.max) return null;
  return { code: 'option-out-of-range', key, given: value === undefined ? null : quoteValue(value), ...limits };
}

function checkNeeds(rules: Rules, key: OptionKey): RulesProblem | null {
  const unmet = needsOf(rules, key).find((need) => !isMet(rules, need));
  if (!unmet) return null;
  return {
    code: 'option-needs',
    key,
    value: rules[key],
    other: unmet.key,
    among: unmet.among,
    given: rules[unmet.key],
  };
}

/** The gate for options from outside. Nothing is implied: an option that lacks what it needs is refused. */
export function readRules(given: Readonly<Record<string, unknown>>): Result<Rules, RulesProblem> {
  const unknown = Object.keys(given).find((key) => !isOptionKey(key));
  if (unknown !== undefined) return fail({ code: 'unknown-option', key: quote(unknown) });

  const settled = {} as Record<OptionKey, unknown>;
  const rules = settled as Rules;
  for (const key of READING_ORDER) {
    settled[key] = given[key] === undefined && key !== 'players' ? defaultOf(rules, key) : given[key];
    const problem = checkValue(rules, key, settled[key]);
    if (problem) return fail(problem);
  }
  for (const key of OPTION_KEYS) {
    const problem = checkNeeds(rules, key);
    if (problem) return fail(problem);
  }
  return ok(rules);
}

/** Options written as text, as in a link or on the command line, laid over those of a preset. */
export function readRulesText(
  given: Readonly<Record<string, string>>,
  preset: Partial<Rules> = {},
): Result<Rules, RulesProblem> {
  const typed = (text: string): unknown => {
    if (text === 'true' || text === 'false') return text === 'true';
    return /^\d+$/.test(text) ? Number(text) : text;
  };
  const options = Object.fromEntries(Object.entries(given).map(([key, text]) => [key, typed(text)]));
  return readRules({ players: 2, ...preset, ...options });
}

export const sideCount = (rules: Rules): number => (rules.teams ? 2 : rules.players);

export const sideOf = (rules: Rules, seat: Seat): Side => seat % sideCount(rules);

export const seatsOf = (rules: Rules, side: Side): Seat[] =>
  range(rules.players).filter((seat) => sideOf(rules, seat) === side);

export const lowestWins = (rules: Rules): boolean => rules.scoring === 'own-pips';

/** The score is a tally of rounds won, and not a sum of points. */
export const scoresInMarks = (rules: Rules): boolean => rules.scoring === 'rounds';
