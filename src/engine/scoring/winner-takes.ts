import { sum } from '../result';
import { pipsOf } from '../tiles';
import { sidesOf, sideTiles } from '../totals';
import type { Award } from '../types';
import type { Ended, Scorer } from './scorer';

/** The winner takes the other sides' pips, and with `collect: all` its own too. After a tie nobody takes any. */
export function pipsTaken({ round: { rules }, hands, winner }: Ended): Award[] {
  if (winner === null) return [];
  const taken = sidesOf(rules)
    .filter((side) => side !== winner || rules.collect === 'all')
    .map((side) => sideTiles(rules, hands, side))
    .filter((tiles) => tiles.length > 0);
  const counts = taken.map(pipsOf);
  return [{ kind: 'pipsTaken', side: winner, points: sum(counts), tiles: taken.flat(), counts }];
}

export const winnerTakes: Scorer = { applies: ({ scoring }) => scoring === 'winner-takes', atEnd: pipsTaken };
