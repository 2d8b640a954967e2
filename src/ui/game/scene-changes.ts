import { startTransition, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { scoresOf, type Match, type Round } from '../../engine';
import { isInstant } from '../../store/pace';
import type { SavedMatch } from '../../store/session';
import { afterPaint } from '../parts/after-paint';
import { motionIsOn } from '../parts/motion';

/**
 * The match to draw. A move shows at once. A deal replaces most of the screen, which is too much for one
 * task on a slow phone, so the old scene stays while the new one is drawn in slices.
 */
export function useShownMatch(saved: SavedMatch): SavedMatch {
  const { rounds } = saved.match;
  const isDealNext = rounds.at(-1)?.result !== null;
  const earlier = useDeferredValue(isDealNext && !isInstant() ? saved : null);
  return earlier && earlier.match.rounds.length !== rounds.length ? earlier : saved;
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
