import { DOUBLE_NINE, setOf } from './tiles';
import type { OptionKey, OptionValue, Rules } from './types';

/** The one description of the options. Reading, links, the arena, the setup and the rules card all run over it. */

/** Another option must have one of these values. */
export interface Need {
  readonly key: OptionKey;
  readonly among: readonly OptionValue[];
  /** Rules that meet the need in another way. */
  readonly unless?: (rules: Rules) => boolean;
}

export interface Limits {
  readonly min: number;
  readonly max: number;
  /** The option that sets these limits, where one does. */
  readonly under?: OptionKey;
}

interface Described<Value> {
  /** Part of every table's setup. The others are house rules. */
  readonly basic?: true;
  /** What a value other than the default needs. */
  readonly needs?: (value: Value) => readonly Need[];
  /** False where the option makes no difference, so that it is neither offered nor told. */
  readonly matters?: (rules: Rules) => boolean;
}

export interface ChoiceOption<Value> extends Described<Value> {
  /** The default comes first. */
  readonly values: readonly [Value, ...Value[]];
}

/** A whole number. Its default and its limits may depend on `players` and on options that are choices. */
export interface NumberOption extends Described<number> {
  readonly usual: (rules: Rules) => number;
  readonly limits: (rules: Rules) => Limits;
  /** The values that tables commonly use. Without it, all within the limits are offered. */
  readonly common?: (rules: Rules) => readonly number[];
}

export type Option = ChoiceOption<OptionValue> | NumberOption;

const need = <Key extends OptionKey>(key: Key, ...among: Rules[Key][]): Need => ({ key, among });

export const hasPile = (rules: Rules): boolean => rules.players * rules.handSize < setOf(rules).tiles.length;

const isDoubleNine = (rules: Rules): boolean => setOf(rules) === DOUBLE_NINE;

const DOUBLE_NINE_HAND = 10;

const WINNER_TAKES = need('scoring', 'winner-takes');

const NOTHING_TO_DRAW: Need = { ...need('draw', 'none'), unless: (rules) => !hasPile(rules) };

const bonus = (...needs: Need[]): NumberOption => ({
  usual: () => 0,
  limits: () => ({ min: 0, max: 200 }),
  common: () => [0, 25, 30, 50, 100],
  needs: () => [WINNER_TAKES, ...needs],
});

/** In the order of the rules card. */
const TABLE: { readonly [Key in OptionKey]: number extends Rules[Key] ? NumberOption : ChoiceOption<Rules[Key]> } = {
  scoring: {
    values: ['own-pips', 'winner-takes', 'fives', 'rounds'],
    needs: (scoring) => (scoring === 'fives' ? [need('doubles', 'spinner', 'line')] : []),
  },
  target: {
    basic: true,
    usual: ({ scoring }) => (scoring === 'rounds' ? 6 : 100),
    limits({ scoring, love }) {
      if (scoring !== 'rounds') return { min: 1, max: 1000 };
      return love ? { min: 1, max: 6, under: 'love' } : { min: 1, max: 20, under: 'scoring' };
    },
    common: ({ scoring }) => (scoring === 'rounds' ? [3, 6] : [25, 100, 200]),
  },
  collect: { values: ['others', 'all'], needs: () => [need('scoring', 'winner-takes', 'fives')] },
  entry: {
    usual: () => 0,
    limits: () => ({ min: 0, max: 20 }),
    common: () => [0, 10, 15, 20],
    needs: () => [need('scoring', 'fives')],
  },
  love: { values: [false, true], needs: () => [need('scoring', 'rounds')] },
  capicua: bonus(need('doubles', 'line')),
  chuchazo: bonus(),
  openingPass: bonus(NOTHING_TO_DRAW),
  passAround: bonus(NOTHING_TO_DRAW),
  roundPrizes: { values: [false, true], needs: () => [WINNER_TAKES] },
  players: { basic: true, usual: () => 2, limits: () => ({ min: 2, max: 6 }) },
  teams: { basic: true, values: [false, true], needs: () => [need('players', 4)] },
  set: { values: [6, 9], needs: () => [need('doubles', 'line'), need('draw', 'none'), need('players', 2, 3, 4)] },
  handSize: {
    usual(rules) {
      if (isDoubleNine(rules)) return DOUBLE_NINE_HAND;
      if (rules.teams || rules.players === 2) return 7;
      return rules.players <= 4 ? 6 : 4;
    },
    limits: (rules) =>
      isDoubleNine(rules)
        ? { min: 3, max: DOUBLE_NINE_HAND, under: 'set' }
        : { min: 3, max: Math.floor(setOf(rules).tiles.length / rules.players), under: 'players' },
  },
  openHands: { basic: true, values: [false, true] },
  doubles: { values: ['branch', 'spinner', 'line'] },
  playAgain: { values: [false, true] },
  draw: { values: ['until-playable', 'one', 'none'], matters: hasPile },
  block: { values: ['lightest-side', 'lightest-hand'], matters: ({ teams }) => teams },
  lead: { values: ['highest-double', 'free', 'winner', 'rotate', 'round-winner', 'next'] },
  // No table chooses this. It lets a later round be played again as a first one.
  firstLead: {
    usual: () => 0,
    limits: ({ players }) => ({ min: 0, max: players, under: 'players' }),
    matters: () => false,
  },
};

// Each entry is checked against its own key above. From here on they are handled alike.
export const OPTIONS = TABLE as Readonly<Record<OptionKey, Option>>;

export const OPTION_KEYS: readonly OptionKey[] = Object.keys(TABLE) as OptionKey[];

export const isOptionKey = (key: string): key is OptionKey => Object.hasOwn(TABLE, key);

/** The value that an option has beside the others when it is left out. */
export function defaultOf(rules: Rules, key: OptionKey): OptionValue {
  const option = OPTIONS[key];
  return 'values' in option ? option.values[0] : option.usual(rules);
}

/** All that an option needs at its value in these rules. */
export function needsOf(rules: Rules, key: OptionKey): readonly Need[] {
  const needs = OPTIONS[key].needs as Described<OptionValue>['needs'];
  return needs && rules[key] !== defaultOf(rules, key) ? needs(rules[key]) : [];
}

export const isMet = (rules: Rules, { key, among, unless }: Need): boolean =>
  among.includes(rules[key]) || unless?.(rules) === true;
