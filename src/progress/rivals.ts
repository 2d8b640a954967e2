import type { Level } from '../engine';
import { dealOfDay } from '../puzzles/daily';
import { RIVALS } from '../puzzles/daily/rules';
import type { Days } from '../storage/daily';
import { dealsOn, resultOf, tryAt, type DayDeal } from './days';

/** The rivals' edges with the player's tiles, in the order of `RIVALS`. Outside Classic they are known once played out. */
export const rivalEdges = (days: Days, deal: DayDeal): readonly number[] | undefined =>
  deal.game === 'classic' ? dealOfDay(deal.day).rivals.map(({ edge }) => edge) : tryAt(days, deal)?.rivals;

/** On how many deals the player did better than a rival, as well, and worse. */
export interface RivalRecord {
  readonly level: Level;
  readonly ahead: number;
  readonly even: number;
  readonly behind: number;
}

/** Over the first tries of these days, in any game. Empty if there is none. */
export function recordsOver(days: Days, span: readonly number[]): RivalRecord[] {
  const signs = span.flatMap(dealsOn).flatMap((deal) => {
    const own = resultOf(days, deal);
    return own === undefined ? [] : [rivalEdges(days, deal)?.map((edge) => Math.sign(own - edge)) ?? []];
  });
  return RIVALS.map((level, rival) => {
    const count = (sign: number): number => signs.filter((deal) => deal[rival] === sign).length;
    return { level, ahead: count(1), even: count(0), behind: count(-1) };
  }).filter(({ ahead, even, behind }) => ahead + even + behind > 0);
}
