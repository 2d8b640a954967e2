import { quote, quoteValue, type RulesProblem } from './problems';
import { fail, ok, range } from './result';
import { TILES } from './tiles';
import type { Level, Options, Result, Rules, Seat, Side } from './types';

/** The person's seat, at the bottom of the screen. */
export const HUMAN: Seat = 0;

/** With teams, the seat opposite. */
export const PARTNER: Seat = 2;

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert'];

export const isLevel = (value: unknown): value is Level => LEVELS.some((level) => level === value);

type CountKey = 'players' | 'handSize' | 'target';
export type ChoiceKey = Exclude<keyof Rules, CountKey>;

/** The values of each option that is not a number, default first. */
export const CHOICES: { readonly [Key in ChoiceKey]: readonly [Rules[Key], ...Rules[Key][]] } = {
  teams: [false, true],
  doubles: ['branch', 'spinner', 'line'],
  draw: ['until-playable', 'one', 'none'],
  lead: ['highest-double', 'free', 'winner', 'rotate'],
  playAgain: [false, true],
  scoring: ['own-pips', 'winner-takes', 'fives'],
  openHands: [false, true],
};

const CHOICE_KEYS = Object.keys(CHOICES) as ChoiceKey[];
const COUNT_KEYS: readonly CountKey[] = ['players', 'handSize', 'target'];
export const OPTION_KEYS: readonly (keyof Rules)[] = [...COUNT_KEYS, ...CHOICE_KEYS];

const DEFAULT_CHOICES = Object.fromEntries(CHOICE_KEYS.map((key) => [key, CHOICES[key][0]])) as Pick<Rules, ChoiceKey>;

export function limitsOf(key: CountKey, players: number): { min: number; max: number } {
  if (key === 'handSize') return { min: 3, max: Math.floor(TILES.length / players) };
  return key === 'players' ? { min: 2, max: 6 } : { min: 1, max: 1000 };
}

export function defaultHandSize(players: number, teams: boolean): number {
  if (teams || players === 2) return 7;
  return players <= 4 ? 6 : 4;
}

/** Fills in the defaults of options that are known to be valid. */
export const rulesOf = (options: Options): Rules => ({
  players: options.players,
  handSize: defaultHandSize(options.players, options.teams ?? false),
  target: 100,
  ...DEFAULT_CHOICES,
  ...(options as Partial<Rules>),
});

/** The shortest options that give these rules. */
export function optionsOf(rules: Rules): Options {
  const defaults = { ...rulesOf({ players: rules.players }), handSize: defaultHandSize(rules.players, rules.teams) };
  const changed = OPTION_KEYS.filter((key) => rules[key] !== defaults[key]);
  return { players: rules.players, ...Object.fromEntries(changed.map((key) => [key, rules[key]])) };
}

/** The gate for options from outside. */
export function readRules(given: Readonly<Record<string, unknown>>): Result<Rules, RulesProblem> {
  const unknown = Object.keys(given).find((key) => !OPTION_KEYS.some((known) => known === key));
  if (unknown !== undefined) return fail({ code: 'unknown-option', key: quote(unknown) });

  for (const key of COUNT_KEYS) {
    const value = given[key];
    if (value === undefined && key !== 'players') continue;
    const { min, max } = limitsOf(key, given.players as number);
    if (typeof value !== 'number' || !Number.isInteger(value) || value < min || value > max) {
      return fail({
        code: 'option-out-of-range',
        key,
        given: value === undefined ? null : quoteValue(value),
        min,
        max,
      });
    }
  }
  for (const key of CHOICE_KEYS) {
    const choices: readonly unknown[] = CHOICES[key];
    if (key in given && !choices.includes(given[key])) {
      return fail({ code: 'option-not-a-choice', key, given: quoteValue(given[key]), choices: choices.map(String) });
    }
  }

  const rules = rulesOf(given as Options);
  if (rules.teams && rules.players !== 4) return fail({ code: 'teams-need-four', players: rules.players });
  if (rules.scoring === 'fives' && rules.doubles === 'branch') return fail({ code: 'fives-need-ends' });
  return ok(rules);
}

/** Options written as text, as in a link or on the command line. */
export function readRulesText(given: Readonly<Record<string, string>>): Result<Rules, RulesProblem> {
  const typed = (text: string): unknown => {
    if (text === 'true' || text === 'false') return text === 'true';
    return /^\d+$/.test(text) ? Number(text) : text;
  };
  return readRules(Object.fromEntries(Object.entries(given).map(([key, text]) => [key, typed(text)])));
}

export const sideCount = (rules: Rules): number => (rules.teams ? 2 : rules.players);

export const sideOf = (rules: Rules, seat: Seat): Side => seat % sideCount(rules);

export const seatsOf = (rules: Rules, side: Side): Seat[] =>
  range(rules.players).filter((seat) => sideOf(rules, seat) === side);

export const lowestWins = (rules: Rules): boolean => rules.scoring === 'own-pips';

export const hasPile = ({ players, handSize }: Rules): boolean => players * handSize < TILES.length;
