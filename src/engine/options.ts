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

export const HOUSE_TOPICS = ['deal', 'play', 'score', 'bonus'] as const;

export type Topic = 'table' | (typeof HOUSE_TOPICS)[number];

interface Described<Value> {
  /** Where the setup offers it. `table` is part of every setup, and the others are house rules. */
  readonly topic: Topic;
  /** What a value other than the default needs. */
  readonly needs?: (value: Value) => readonly Need[];
  /** False where the option makes no difference, so that it is neither offered nor told. */
  readonly matters?: (rules: Rules) => boolean;
}

export interface ChoiceOption<Value> extends Described<Value> {
  /** The default comes first. */
  readonly values: readonly [Value, ...Value[]];
  /** False for a value that would give the same game as the default, and so is not offered. */
  readonly differs?: (value: OptionValue, rules: Rules) => boolean;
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

/** With `redeal`, so many doubles in one hand make the deal void. */
export const VOID_DOUBLES = 5;

const DOUBLE_NINE_HAND = 10;

const WINNER_TAKES = need('scoring', 'winner-takes');

const NOTHING_TO_DRAW: Need = { ...need('draw', 'none'), unless: (rules) => !hasPile(rules) };

const bonus = (...needs: Need[]): NumberOption => ({
  topic: 'bonus',
  usual: () => 0,
  limits: () => ({ min: 0, max: 200 }),
  common: () => [0, 25, 30, 50, 100],
  needs: () => [WINNER_TAKES, ...needs],
});

/** In the order of the rules card. */
const TABLE: { readonly [Key in OptionKey]: number extends Rules[Key] ? NumberOption : ChoiceOption<Rules[Key]> } = {
  scoring: {
    topic: 'score',
    values: ['own-pips', 'winner-takes', 'fives', 'rounds', 'fives-and-threes'],
    needs(scoring) {
      if (scoring === 'fives-and-threes') return [need('doubles', 'line')];
      return scoring === 'fives' ? [need('doubles', 'spinner', 'line')] : [];
    },
  },
  target: {
    topic: 'table',
    usual: ({ scoring }) => (scoring === 'rounds' ? 6 : 100),
    limits({ scoring, love }) {
      if (scoring !== 'rounds') return { min: 1, max: 1000 };
      return love ? { min: 1, max: 6, under: 'love' } : { min: 1, max: 20, under: 'scoring' };
    },
    common: ({ scoring }) =>
      scoring === 'rounds' ? [3, 6] : scoring === 'fives-and-threes' ? [61, 121] : [25, 100, 200],
  },
  collect: {
    topic: 'score',
    values: ['others', 'all', 'difference'],
    needs: () => [need('scoring', 'winner-takes', 'fives')],
  },
  entry: {
    topic: 'score',
    usual: () => 0,
    limits: () => ({ min: 0, max: 20 }),
    common: ({ scoring }) => (scoring === 'fives' ? [0, 10, 15, 20] : [0, 13]),
    needs: () => [need('scoring', 'fives', 'own-pips')],
  },
  loneBlank: { topic: 'score', usual: () => 0, limits: () => ({ min: 0, max: 50 }), common: () => [0, 10, 25] },
  love: { topic: 'score', values: [false, true], needs: () => [need('scoring', 'rounds')] },
  finishes: {
    topic: 'bonus',
    values: [false, true],
    needs: () => [need('scoring', 'rounds'), need('doubles', 'line')],
  },
  carry: { topic: 'score', values: [false, true], needs: () => [need('scoring', 'rounds')] },
  capicua: bonus(need('doubles', 'line')),
  chuchazo: bonus(),
  openingPass: bonus(NOTHING_TO_DRAW),
  passAround: bonus(NOTHING_TO_DRAW),
  roundPrizes: { topic: 'bonus', values: [false, true], needs: () => [WINNER_TAKES] },
  players: { topic: 'table', usual: () => 2, limits: () => ({ min: 2, max: 6 }) },
  teams: { topic: 'table', values: [false, true], needs: () => [need('players', 4)] },
  set: {
    topic: 'deal',
    values: [6, 9],
    needs: () => [need('doubles', 'line'), need('draw', 'none'), need('players', 2, 3, 4)],
  },
  handSize: {
    topic: 'deal',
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
  redeal: {
    topic: 'deal',
    values: [false, true],
    needs: () => [need('handSize', 3, 4, 5, 6, 7)],
    matters: ({ handSize }) => handSize >= VOID_DOUBLES,
  },
  openHands: { topic: 'table', values: [false, true] },
  doubles: { topic: 'play', values: ['branch', 'spinner', 'line'] },
  playAgain: { topic: 'play', values: [false, true] },
  draw: { topic: 'play', values: ['until-playable', 'one', 'none'], matters: hasPile },
  reserve: {
    topic: 'play',
    usual: () => 0,
    limits: () => ({ min: 0, max: 2 }),
    needs: () => [need('draw', 'until-playable', 'one')],
    matters: hasPile,
  },
  block: {
    topic: 'play',
    values: ['lightest-side', 'lightest-hand', 'fewest-tiles'],
    differs: (block, { teams }) => teams || block !== 'lightest-hand',
  },
  lead: { topic: 'deal', values: ['highest-double', 'free', 'winner', 'rotate', 'round-winner', 'next'] },
  top: { topic: 'deal', values: ['highest', 'lowest'], matters: ({ lead }) => lead !== 'rotate' },
  // No table chooses this. It lets a later round be played again as a first one.
  firstLead: {
    topic: 'deal',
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
