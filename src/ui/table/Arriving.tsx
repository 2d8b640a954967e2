import { useEffectEvent, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Round } from '../../engine';
import { flyToHand } from './anchors';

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
  const arrive = useEffectEvent(() => ref.current && flyToHand(ref.current, round, index));
  useLayoutEffect(() => void arrive(), []);
  return (
    <span ref={ref} className="arriving">
      {children}
    </span>
  );
}
