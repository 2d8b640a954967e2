import { pipsOf } from '../tiles';
import { sidesOf, sideTiles } from '../totals';
import type { Scorer } from './scorer';

/** Each side that did not win adds the pips left in its own hands. */
export const ownPips: Scorer = {
  applies: ({ scoring }) => scoring === 'own-pips',
  atEnd: ({ round: { rules }, hands, result }) =>
    sidesOf(rules)
      .filter((side) => !result.winners.includes(side))
      .map((side) => {
        const tiles = sideTiles(rules, hands, side);
        return { kind: 'ownPips', side, points: pipsOf(tiles), tiles };
      }),
};
