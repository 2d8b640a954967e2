import { startTransition, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { scoresOf, type Match, type Round } from '../../engine';
import { isInstant } from '../../store/pace';
import type { SavedMatch } from '../../store/session';
import { afterPaint } from '../parts/after-paint';
import { motionIsOn } from '../parts/motion';

const sceneOf = ({ match: { rounds } }: SavedMatch): string => `${rounds.length} ${Boolean(rounds.at(-1)?.result)}`;

/**
 * The match to draw. A move shows at once. A deal or a summary replaces most of the screen, which is too much for one
 * task on a slow phone, so the old scene stays while the new one is drawn in slices.
 */
export function useShownMatch(saved: SavedMatch): SavedMatch {
  const earlier = useDeferredValue(isInstant() ? null : saved);
  return earlier && sceneOf(earlier) !== sceneOf(saved) ? earlier : saved;
}

/**
 * True until a new round's bare table is painted. The tiles fly in from nothing, so nobody misses them in that frame,
 * and the work of a deal is shared between two frames.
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

/** The totals, as the same list until one of them changes, so that most moves do not draw the top bar again. */
export function useScores(match: Match): readonly number[] {
  const written = scoresOf(match).join();
  return useMemo(() => written.split(',').map(Number), [written]);
}
