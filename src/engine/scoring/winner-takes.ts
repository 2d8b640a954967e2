import { at, sum } from '../lists';
import { sidePips, sidesOf, sideTiles } from '../totals';
import type { Award } from '../types';
import type { Ended, Scorer } from './scorer';

/** The winner takes the other sides' pips. Its own are added, left out or taken off, as `collect` says. */
export function pipsTaken({ round: { rules }, hands, winner }: Ended): Award[] {
  if (winner === null) return [];
  const pips = sidePips(rules, hands);
  const holding = sidesOf(rules).filter((side) => sideTiles(rules, hands, side).length > 0);
  const added = holding.filter((side) => side !== winner || rules.collect === 'all');
  const deducted = holding.filter((side) => side === winner && rules.collect === 'difference');
  const counts = [...added.map((side) => at(pips, side)), ...deducted.map((side) => 0 - at(pips, side))];
  const tiles = [...added, ...deducted].flatMap((side) => sideTiles(rules, hands, side));
  return [{ kind: 'pipsTaken', side: winner, points: Math.max(0, sum(counts)), tiles, counts }];
}

export const winnerTakes: Scorer = { applies: ({ scoring }) => scoring === 'winner-takes', atEnd: pipsTaken };
