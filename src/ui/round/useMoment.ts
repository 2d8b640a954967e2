import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { HUMAN, type Round } from '../../engine';
import { afterPaint } from '../services/after-paint';
import { useApp } from '../services/app';
import { motionIsOn } from '../services/motion';
import type { playMoment } from './moments';
import type { Moment } from './outcome';

/** Plays an ending when it comes about on the screen. One that was there from the start is only shown. */
export function useMoment(screen: RefObject<HTMLElement | null>, moment: Moment | null, round?: Round): void {
  const { motion } = useApp();
  const play = useRef<typeof playMoment>(null);
  const [first] = useState(moment?.of);
  const hasChanged = useRef(false);

  // No round ends before the player has moved, so the first script need not carry the endings.
  const isUnderWay = round?.history.some(({ seat }) => seat === HUMAN) ?? false;
  useEffect(() => {
    if (!isUnderWay || !motionIsOn()) return;
    // If they cannot be fetched, an ending is shown at rest.
    afterPaint(() =>
      import('./moments').then(
        ({ playMoment: loaded }) => (play.current = loaded),
        () => undefined,
      ),
    );
  }, [isUnderWay]);

  const begin = useEffectEvent((signal: AbortSignal) =>
    motion.plan(() =>
      screen.current && moment && round && !signal.aborted
        ? play.current?.(screen.current, moment, round, signal)
        : undefined,
    ),
  );
  useLayoutEffect(() => {
    const shown = new AbortController();
    hasChanged.current ||= moment?.of !== first;
    if (hasChanged.current) begin(shown.signal);
    return () => shown.abort();
  }, [moment?.of, first]);
}
