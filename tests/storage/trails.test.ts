import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTrailKeeper } from '../../src/state/trails';
import { mergeFields } from '../../src/storage/fields';
import { TRAILS } from '../../src/storage/trails';
import { newTab } from '../support/devices';

const join = (ours: object, theirs: object) => mergeFields(TRAILS.fields, { ...ours }, { ...theirs });

const begun = fc.record({
  id: fc.constantFrom('1', '2'),
  moves: fc.constantFrom('', '4-2@1,1'),
  hinted: fc.boolean(),
  seconds: fc.nat(1),
  changedAt: fc.nat(2),
});
const ids = fc.subarray(['1', '2']);
const trails = fc.record({ solved: ids, unaided: ids, begun: fc.uniqueArray(begun, { selector: ({ id }) => id }) });

test('the trails of three devices join alike in any order, and when joined twice', () => {
  fc.assert(
    fc.property(trails, trails, trails, (a, b, c) => {
      const all = join(join(a, b), c);
      expect(join(c, join(b, a))).toEqual(all);
      expect(join(all, b)).toEqual(all);
    }),
    { seed: 1 },
  );
});

test('a backup carries solved trails and one that is under way, and a hint takes no star away', async () => {
  const [phone, tablet] = [newTab(), newTab()];
  const [onPhone, onTablet] = [createTrailKeeper(phone), createTrailKeeper(tablet)];
  const effort = { moves: [{ tile: '4-2', to: [3, 1] }], hinted: true, seconds: 12 } as const;
  onPhone.keepSolved('1', true);
  onPhone.keepSolved('2', true);
  onPhone.keep('3', effort);
  onTablet.keepSolved('1', false);

  await tablet.restore(await phone.backUp());
  expect(tablet.preferences.stateOf(TRAILS).store.getState()).toMatchObject({ solved: ['1', '2'], unaided: ['1'] });
  expect(onTablet.effortOf('3')).toEqual(effort);
});
