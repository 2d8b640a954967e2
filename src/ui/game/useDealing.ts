import { startTransition, useEffect, useState } from 'react';
import type { Round } from '../../engine';
import { afterPaint } from '../parts/after-paint';
import { motionIsOn } from '../parts/motion';

/**
 * True until a new round's bare table is painted. The tiles fly in from nothing, so nobody misses them in that frame,
 * and the work of a deal is shared between two.
 */
export function useDealing(round: Round | undefined): boolean {
  const index = round?.index;
  const [dealt, setDealt] = useState(index);
  const isDealing = motionIsOn() && index !== dealt && round?.history.length === 0;
  useEffect(() => {
    if (isDealing) afterPaint(() => startTransition(() => setDealt(index)));
  }, [isDealing, index]);
  return isDealing;
}
