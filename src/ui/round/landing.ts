import { createContext, startTransition, useEffect, useState, type Context } from 'react';
import type { Round } from '../../engine';
import { useApp } from '../services/app';
import { motionIsOn } from '../services/motion';
import { CUES } from './outcome';

/** The round is over, and the table is still arranged for play while its last move is seen. */
export const LandingContext: Context<boolean> = createContext(false);

/**
 * True from a round's last move until its summary is due, which a tap or a key brings forward. The move is then as quick
 * to paint as any other, and the summary is drawn in slices afterwards.
 */
export function useLanding(round: Round | undefined): boolean {
  const { pace, taps } = useApp();
  const ended = round?.result ? round.index : null;
  const [landed, setLanded] = useState(ended);
  const isLanding = ended !== null && ended !== landed && !pace.isInstant();
  useEffect(() => {
    if (!isLanding) return;
    const landing = new AbortController();
    const land = (): void => startTransition(() => setLanded(ended));
    const timer = setTimeout(land, motionIsOn() ? CUES.landed * 1000 : 0);
    const listening = { capture: true, signal: landing.signal };
    window.addEventListener('keydown', land, listening);
    window.addEventListener(
      'pointerup',
      (event) => {
        // The summary's button may come to lie under a second tap.
        taps.note(event);
        land();
      },
      listening,
    );
    return () => {
      clearTimeout(timer);
      landing.abort();
    };
  }, [isLanding, ended, taps]);
  return isLanding;
}
