import { at } from '../lists';
import { totalsOf } from '../totals';
import type { Award, PublicRound } from '../types';

/** While a side is on nought, less than `entry` is not written down. */
export function onceIn(round: PublicRound, award: Award): Award {
  const isShort = award.points < round.rules.entry && at(totalsOf(round), award.side) === 0;
  return isShort ? { ...award, kind: 'belowEntry', points: 0 } : award;
}
