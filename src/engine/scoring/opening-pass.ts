import { at } from '../lists';
import { sideOf } from '../rules';
import { isDouble } from '../tiles';
import type { Scorer } from './scorer';

/** To the starter, when the round's second move is a pass. A plain tile opens two numbers, so it pays twice. */
export const openingPass: Scorer = {
  applies: (rules) => rules.openingPass > 0,
  afterPass({ rules, history, chain, starter }) {
    if (history.length !== 2) return [];
    const { tile } = at(chain, 0);
    const points = rules.openingPass * (isDouble(tile) ? 1 : 2);
    return [{ kind: 'openingPass', side: sideOf(rules, starter), seat: starter, points, tiles: [tile] }];
  },
};
