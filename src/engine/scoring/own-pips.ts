import { sidePips, sideTiles } from '../totals';
import type { Award } from '../types';
import { onceIn } from './entry';
import type { Scorer } from './scorer';

/** Each side that did not win adds the pips left in its own hands. */
export const ownPips: Scorer = {
  applies: ({ scoring }) => scoring === 'own-pips',
  atEnd: ({ round, hands, result }) =>
    sidePips(round.rules, hands).flatMap((points, side) => {
      const award: Award = { kind: 'ownPips', side, points, tiles: sideTiles(round.rules, hands, side) };
      return result.winners.includes(side) ? [] : [onceIn(round, award)];
    }),
};
