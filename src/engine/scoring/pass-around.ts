import { at } from '../lists';
import { isPlacement } from '../notation';
import { sideOf } from '../rules';
import type { Scorer } from './scorer';

/** To a player after whose tile all the other seats pass in a row. */
export const passAround: Scorer = {
  applies: (rules) => rules.passAround > 0,
  afterPass({ rules, history, chain }) {
    const placed = history.findLastIndex(({ move }) => isPlacement(move));
    const passes = history.length - 1 - placed;
    if (passes !== rules.players - 1) return [];
    const { seat } = at(history, placed);
    return [
      { kind: 'passAround', side: sideOf(rules, seat), seat, points: rules.passAround, tiles: [at(chain, -1).tile] },
    ];
  },
};
