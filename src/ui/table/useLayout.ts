import { useMemo } from 'react';
import { formatMove, type Round } from '../../engine';
import { emptyLayout, extend, type Layout, type Shape } from '../../layout';
import { useShape } from '../parts/hooks';

type Position = Pick<Round, 'chain' | 'rules'>;

/** The steps of the chain laid last, for each shape and kind of doubles, so that one more tile costs one step. */
const steps = new Map<string, { readonly move: string; readonly layout: Layout }[]>();

function layoutOf({ chain, rules }: Position, shape: Shape): Layout {
  const key = `${shape} ${rules.doubles}`;
  const known = steps.get(key) ?? [];
  steps.set(key, known);
  let layout = emptyLayout(rules.doubles, shape);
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
}

export function useLayout({ chain, rules }: Position): Layout {
  const shape = useShape();
  return useMemo(() => layoutOf({ chain, rules }, shape), [chain, rules, shape]);
}
