import { useMemo, useState } from 'react';
import { formatMove, type Round } from '../../engine';
import { emptyLayout, extend, type Layout, type Shape } from '../../layout';
import { useShape } from '../services/viewport';

type ChainAndRules = Pick<Round, 'chain' | 'rules'>;

/** Remembers each step of the chain that it laid last, for each shape and kind of game, so one more tile costs one step. */
function cachedLayouts(): (round: ChainAndRules, shape: Shape) => Layout {
  const steps = new Map<string, { readonly move: string; readonly layout: Layout }[]>();
  return ({ chain, rules }, shape) => {
    const key = `${shape} ${rules.doubles} ${rules.set}`;
    const known = steps.get(key) ?? [];
    steps.set(key, known);
    let layout = emptyLayout(rules, shape);
    for (const [index, link] of chain.entries()) {
      const move = formatMove(link);
      const step = known[index];
      if (step?.move === move) {
        layout = step.layout;
      } else {
        layout = extend(layout, link);
        known.splice(index, Infinity, { move, layout });
      }
    }
    return layout;
  };
}

export function useLayout({ chain, rules }: ChainAndRules): Layout {
  const shape = useShape();
  const [layoutOf] = useState(cachedLayouts);
  return useMemo(() => layoutOf({ chain, rules }, shape), [layoutOf, chain, rules, shape]);
}
