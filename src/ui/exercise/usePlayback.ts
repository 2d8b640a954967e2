import { useLayoutEffect, useState } from 'react';
import { at, type Round } from '../../engine';
import type { Line } from '../../puzzles/best-move/lines';
import { pauseBefore } from '../../state/pace';
import { useApp, useSettings } from '../services/app';

export interface Playback {
  readonly round: Round;
  readonly step: number;
  readonly isAtEnd: boolean;
  /** Shows one step, and leaves the rest to the player. */
  goTo(step: number): void;
}

/** Shows a line move by move, at the pace of a match. A new line starts from its first move. */
export function usePlayback(line: Line): Playback {
  const { clock } = useApp();
  const pace = useSettings((settings) => settings.pace);
  const last = line.length - 1;
  const [moved, setMoved] = useState<{ line: Line; step: number; isPaused: boolean } | null>(null);
  const { step, isPaused } = moved?.line === line ? moved : { step: 0, isPaused: false };

  useLayoutEffect(() => {
    const next = line[step + 1];
    if (isPaused || !next) return;
    const pause = pauseBefore(at(line, step), at(next.history, -1).move, pace);
    return clock.after(pause, () => setMoved({ line, step: step + 1, isPaused: false }));
  }, [line, step, isPaused, pace, clock]);

  return {
    round: at(line, step),
    step,
    isAtEnd: step === last,
    goTo: (to) => setMoved({ line, step: to, isPaused: true }),
  };
}
