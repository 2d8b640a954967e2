import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { sum, type Round } from '../../../engine';
import { createReviewing, type Reviews } from '../../../state/coach-reviews';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { useApp, useMessages } from '../../services/app';
import styles from './review.module.css';

interface ProgressProps {
  readonly rounds: readonly Round[];
  readonly reviews: Reviews['rounds'];
  readonly onRetry: () => void;
}

/** How far the coach has come, or that it has stopped. Nothing once the work is done. */
export function Progress({ rounds, reviews, onRetry }: ProgressProps): ReactElement | null {
  const { coach } = useMessages();
  const failed = useStore(useApp().part(createReviewing).reviewsStore, (known) => known.failed);
  const moves = sum(rounds.map(({ history }) => history.length));
  const done = sum(rounds.map(({ index }) => reviews[index]?.verdicts.length ?? 0));
  if (done === moves) return null;

  function retry(): void {
    // The button goes, and must not take the focus with it.
    document.querySelector('h1')?.focus({ preventScroll: true });
    onRetry();
  }

  if (failed) {
    return (
      <div className={styles.progress}>
        <p role="alert">{coach.failed}</p>
        <Button icon={RotateCcw} onClick={retry}>
          {coach.askAgain}
        </Button>
      </div>
    );
  }
  return (
    <label className={classes('soft', styles.progress)}>
      <span>{coach.review.working}</span>
      <progress max={moves} value={done} />
    </label>
  );
}
