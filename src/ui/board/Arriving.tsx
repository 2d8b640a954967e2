import { useEffectEvent, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Round } from '../../engine';
import { useApp } from '../services/app';
import { pileOrigin, tableOrigin } from './anchors';
import styles from './hand.module.css';

const DEAL_STEP_SECONDS = 0.07;
const LAST_DEAL_STEP = 8;

interface ArrivingProps {
  readonly round: Round;
  /** The tile's place in its hand. */
  readonly index: number;
  readonly children: ReactNode;
}

/** A tile in someone's hand. A drawn one flies in from the pile, and dealt ones in turn from the middle of the table. */
export function Arriving({ round, index, children }: ArrivingProps): ReactElement {
  const { motion } = useApp();
  const ref = useRef<HTMLSpanElement>(null);
  const arrive = useEffectEvent(() => {
    if (!ref.current) return;
    if (round.history.at(-1)?.move.kind === 'draw') motion.flyFrom(ref.current, pileOrigin);
    else motion.flyFrom(ref.current, tableOrigin, 0, Math.min(index, LAST_DEAL_STEP) * DEAL_STEP_SECONDS);
  });
  useLayoutEffect(() => arrive(), []);
  return (
    <span ref={ref} className={styles.arriving} data-part="arriving">
      {children}
    </span>
  );
}
