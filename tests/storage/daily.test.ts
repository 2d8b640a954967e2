import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAILY, type Days } from '../../src/storage/daily';
import { mergeFields } from '../../src/storage/fields';

const join = (ours: object, theirs: object) => mergeFields(DAILY.fields, { ...ours }, { ...theirs }) as Days;

const firstTry = fc.record(
  { begunAt: fc.nat(2), moves: fc.constantFrom('6-6', '5-5', '6-6 draw'), edge: fc.constant(4) },
  { requiredKeys: ['begunAt', 'moves'] },
);
const days = fc.record({ deals: fc.dictionary(fc.constantFrom('a', 'b'), firstTry), puzzles: fc.subarray(['a', 'b']) });

test('the days of three devices join alike in any order, and when joined twice', () => {
  fc.assert(
    fc.property(days, days, days, (a, b, c) => {
      const all = join(join(a, b), c);
      expect(join(c, join(b, a))).toEqual(all);
      expect(join(all, b)).toEqual(all);
    }),
    { seed: 1 },
  );
});

test('of two tries the earlier counts, but one that was only begun never replaces a result', () => {
  const tried = (begunAt: number, edge?: number) => ({ deals: { day: { begunAt, moves: '6-6', edge } } });
  expect(join(tried(2, 30), tried(1, -5)).deals.day!.edge).toBe(-5);
  expect(join(tried(2, 30), tried(1)).deals.day!.edge).toBe(30);
});
