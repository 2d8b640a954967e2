import { useEffect, useRef, useState } from 'react';
import type { TrailMove } from '../../../puzzles/trails/types';
import { createTrailKeeper } from '../../../state/trails';
import { useApp } from '../../services/app';

export interface KeptEffort {
  readonly moves: readonly TrailMove[];
  readonly hinted: boolean;
  readonly seconds: () => number;
  readonly setMoves: (moves: readonly TrailMove[], isSolved?: boolean) => void;
  readonly noteHint: () => void;
  /** After it is solved: a new try, with no hint and no time on it. */
  readonly beginAgain: () => void;
}

/** The player's work on one trail, stored at every change. Time runs while it is unsolved and in view. */
export function useEffort(id: string): KeptEffort {
  const keeper = useApp().part(createTrailKeeper);
  const [first] = useState(() => keeper.effortOf(id));
  const [{ moves, hinted, isSolved }, setState] = useState({ ...first, isSolved: false });
  const seconds = useRef(first.seconds);

  useEffect(() => {
    if (isSolved) return;
    const timer = setInterval(() => (seconds.current += Number(!document.hidden)), 1000);
    return () => clearInterval(timer);
  }, [isSolved]);

  function change(changed: { moves?: readonly TrailMove[]; hinted?: boolean; isSolved?: boolean }): void {
    const next = { moves, hinted, isSolved: false, seconds: seconds.current, ...changed };
    if (next.isSolved) keeper.keepSolved(id, next.hinted);
    else keeper.keep(id, next);
    setState(next);
  }

  return {
    moves,
    hinted,
    seconds: () => seconds.current,
    setMoves: (next, solves = false) => change({ moves: next, isSolved: solves }),
    noteHint: () => change({ hinted: true }),
    beginAgain() {
      seconds.current = 0;
      change({ moves: [], hinted: false });
    },
  };
}
