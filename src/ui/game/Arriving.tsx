import { useEffectEvent, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Round } from '../../engine';
import { flyFrom, motionIsOn } from '../parts/motion';
import { arrivalOf } from './anchors';

/** A tile in someone's hand, which flies there when it first shows. */
export function Arriving({
  round,
  index,
  children,
}: {
  round: Round;
  index: number;
  children: ReactNode;
}): ReactElement {
  const ref = useRef<HTMLSpanElement>(null);
  const arrive = useEffectEvent(() => {
    if (!ref.current || !motionIsOn()) return;
    const { origin, delay } = arrivalOf(round, index);
    flyFrom(ref.current, origin, 0, delay);
  });
  // After every other part has taken its size, and still before the paint.
  useLayoutEffect(() => queueMicrotask(arrive), []);
  return (
    <span ref={ref} className="arriving">
      {children}
    </span>
  );
}
