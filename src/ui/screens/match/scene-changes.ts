import { startTransition, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { scoresOf, type Match, type Round } from '../../../engine';
import type { SavedMatch } from '../../../storage/entry';
import { afterPaint } from '../../services/after-paint';
import { useApp } from '../../services/app';
import { motionIsOn } from '../../services/motion';

/**
 * The match to draw. A move shows at once. A deal replaces most of the screen, which is too much for one
 * task on a slow phone, so the old scene stays while the new one is drawn in slices.
 */
export function useShownMatch(saved: SavedMatch): SavedMatch {
  const { pace } = useApp();
  const { rounds } = saved.match;
  const isDealNext = rounds.at(-1)?.result !== null;
  const earlier = useDeferredValue(isDealNext && !pace.isInstant() ? saved : null);
  return earlier && earlier.match.rounds.length !== rounds.length ? earlier : saved;
}

/**
 * How many seats' tiles to draw. A new round's table is painted bare, and then gains a hand a frame. The tiles fly in
 * from nothing, so nobody misses them meanwhile, and no frame has all the work of a deal.
 */
export function useDealtSeats(round: Round | undefined): number {
  const index = round?.index;
  const [dealt, setDealt] = useState({ index, seats: Infinity });
  const seats = dealt.index === index ? dealt.seats : 0;
  const isDealing = motionIsOn() && round?.history.length === 0 && seats < round.rules.players;
  useEffect(() => {
    if (isDealing) afterPaint(() => startTransition(() => setDealt({ index, seats: seats + 1 })));
  }, [isDealing, index, seats]);
  return isDealing ? seats : Infinity;
}

/** The totals, as the same list until one of them changes, so that most moves do not draw the top bar again. */
export function useScores(match: Match): readonly number[] {
  const written = scoresOf(match).join();
  return useMemo(() => written.split(',').map(Number), [written]);
}
