import { range } from './lists';
import { defaultOf, isMet, needsOf, OPTION_KEYS, OPTIONS, type Limits, type NumberOption } from './options';
import type { OptionKey, OptionValue, Rules } from './types';

/** Changing the rules one option at a time, such that they are valid at every step. */

export type NumberKey = { [Key in OptionKey]: number extends Rules[Key] ? Key : never }[OptionKey];

const isNumberKey = (key: OptionKey): key is NumberKey => 'limits' in OPTIONS[key];

export const limitsOf = (rules: Rules, key: NumberKey): Limits => (OPTIONS[key] as NumberOption).limits(rules);

export function commonValues(rules: Rules, key: NumberKey): readonly number[] {
  const { min, max } = limitsOf(rules, key);
  return (OPTIONS[key] as NumberOption).common?.(rules) ?? range(max + 1).slice(min);
}

function isPossible(rules: Rules, key: OptionKey): boolean {
  if (!needsOf(rules, key).every((need) => isMet(rules, need))) return false;
  if (!isNumberKey(key)) return true;
  const { min, max } = limitsOf(rules, key);
  return rules[key] >= min && rules[key] <= max;
}

const withDefault = (rules: Rules, key: OptionKey): Rules => ({ ...rules, [key]: defaultOf(rules, key) });

const matters = (rules: Rules, key: OptionKey): boolean => OPTIONS[key].matters?.(rules) ?? true;

/** An option that made no difference was out of sight, so it takes whatever value the changes need of it. */
function withChanges(before: Rules, changes: Partial<Rules>): Rules {
  const rules = { ...before, ...changes };
  const needs = OPTION_KEYS.filter((key) => key in changes).flatMap((key) => needsOf(rules, key));
  const unseen = needs.filter((need) => !(need.key in changes) && !isMet(rules, need) && !matters(before, need.key));
  return { ...rules, ...Object.fromEntries(unseen.map(({ key, among }) => [key, among[0]])) };
}

/** Other options follow: one whose default has changed takes the new one, and so does one that has become impossible. */
export function withOptions(before: Rules, changes: Partial<Rules>): Rules {
  const isOutdated = (rules: Rules, key: OptionKey): boolean =>
    !(key in changes) && defaultOf(rules, key) !== defaultOf(before, key) && rules[key] !== defaultOf(rules, key);
  let rules = withChanges(before, changes);
  for (;;) {
    const key =
      OPTION_KEYS.find((each) => isOutdated(rules, each)) ?? OPTION_KEYS.find((each) => !isPossible(rules, each));
    if (!key) return rules;
    rules = withDefault(rules, key);
  }
}

/** The values whose own needs are met, or can be met by options that are out of sight. */
function possibleValues(rules: Rules, key: OptionKey): OptionValue[] {
  const option = OPTIONS[key];
  const differs = (value: OptionValue): boolean =>
    value === rules[key] || !('differs' in option) || !!option.differs?.(value, rules);
  const values = 'values' in option ? option.values.filter(differs) : commonValues(rules, key as NumberKey);
  const all = 'values' in option ? values : [...new Set([...values, rules[key]])].sort((a, b) => Number(a) - Number(b));
  return all.filter((value) => isPossible(withChanges(rules, { [key]: value }), key));
}

/**
 * The values to offer for an option; none where it does not apply. A value may turn another option off, which then
 * stops applying. It is not offered if it would overturn a choice that stays in sight.
 */
export function offeredValues(rules: Rules, key: OptionKey): OptionValue[] {
  if (!matters(rules, key)) return [];
  const values = possibleValues(rules, key).filter((value) => {
    const next = withOptions(rules, { [key]: value });
    const isOverturned = (other: OptionKey): boolean =>
      other !== key &&
      !isNumberKey(other) &&
      matters(rules, other) &&
      next[other] !== rules[other] &&
      possibleValues(next, other).length > 1;
    return next[key] === value && !OPTION_KEYS.some(isOverturned);
  });
  return values.length > 1 ? values : [];
}
