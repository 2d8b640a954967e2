import { useDeferredValue } from 'react';
import { isInstant } from '../../store/pace';
import type { SavedMatch } from '../../store/session';

const sceneOf = ({ match: { rounds } }: SavedMatch): string => `${rounds.length} ${Boolean(rounds.at(-1)?.result)}`;

/**
 * The match to draw. A move shows at once. A deal or a summary replaces most of the screen, which is too much for one
 * task on a slow phone, so the old scene stays while the new one is drawn in slices.
 */
export function useShownMatch(saved: SavedMatch): SavedMatch {
  const earlier = useDeferredValue(isInstant() ? null : saved);
  return earlier && sceneOf(earlier) !== sceneOf(saved) ? earlier : saved;
}
