import fc from 'fast-check';
import { OPTION_KEYS, OPTIONS, readRules, rulesOf, withOptions, type OptionKey, type Rules } from '../../src/engine';

/** Amounts are off half of the time, and targets are low, to keep matches short. */
function anyValue(key: OptionKey): fc.Arbitrary<unknown> {
  const option = OPTIONS[key];
  if ('values' in option) return fc.constantFrom(...option.values);
  if (key === 'players') return fc.constantFrom(2, 3, 4, 4, 4, 5, 6);
  if (key === 'target') return fc.integer({ min: 1, max: 60 });
  if (key === 'handSize') return fc.integer({ min: 3, max: 14 });
  return fc.oneof(fc.constant(0), fc.integer(option.limits(rulesOf({ players: 2 }))));
}

/** The wish with its numbers brought within their limits, and with whatever is still impossible left out. */
function madeValid(wish: Rules): Rules {
  const fitted = (key: 'handSize' | 'target', most = Infinity) => {
    const option = OPTIONS[key];
    const { min, max } = 'limits' in option ? option.limits(wish) : { min: 0, max: 0 };
    return min + ((wish[key] - min) % (Math.min(max, most) - min + 1));
  };
  const target = fitted('target', wish.scoring === 'rounds' ? 3 : 60);
  const rules = withOptions(wish, { ...wish, handSize: fitted('handSize'), target });
  if (!readRules({ ...rules }).ok) throw new Error(`Invalid rules: ${JSON.stringify(rules)}`);
  return rules;
}

/** Options with many needs would be rare by chance alone, so some wishes start from what they need. */
const LEANINGS: Partial<Rules>[] = [
  {},
  {},
  {},
  { scoring: 'winner-takes', doubles: 'line', draw: 'none' },
  { set: 9, doubles: 'line', draw: 'none' },
];

const anyWish = fc.record(Object.fromEntries(OPTION_KEYS.map((key) => [key, anyValue(key)])));

/** Every valid combination of options. It runs over their table, so a new option is swept as soon as it is listed. */
export const anyRules: fc.Arbitrary<Rules> = fc
  .tuple(anyWish, fc.constantFrom(...LEANINGS))
  .map(([wish, leaning]) => madeValid({ ...wish, ...leaning } as Rules));
