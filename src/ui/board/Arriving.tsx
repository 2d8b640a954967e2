import { useEffectEvent, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useApp } from '../services/app';
import { originAt } from '../services/motion';
import styles from './hand.module.css';

const DEAL_STEP_SECONDS = 0.07;
const LAST_DEAL_STEP = 8;

interface ArrivingProps {
  readonly isDrawn: boolean;
  /** The tile's place in its hand. */
  readonly index: number;
  readonly children: ReactNode;
}

/** A tile in someone's hand. A drawn one flies in from the pile, and dealt ones in turn from the middle of the table. */
export function Arriving({ isDrawn, index, children }: ArrivingProps): ReactElement {
  const { motion, anchors } = useApp();
  const ref = useRef<HTMLSpanElement>(null);
  const arrive = useEffectEvent((tile: HTMLElement) => {
    const delay = Math.min(index, LAST_DEAL_STEP) * DEAL_STEP_SECONDS;
    if (isDrawn) motion.flyFrom(tile, () => originAt(anchors.get('pile')));
    else motion.flyFrom(tile, () => originAt(anchors.get('table'), 0.1), 0, delay);
  });
  useLayoutEffect(() => void (ref.current && arrive(ref.current)), []);
  return (
    <span ref={ref} className={styles.arriving} data-part="arriving">
      {children}
    </span>
  );
}
