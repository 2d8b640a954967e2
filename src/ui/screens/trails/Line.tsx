import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Tile } from '../../../engine';
import type { Step } from '../../../puzzles/trails/position';
import { lyingOn, LyingTile } from '../../diagram/TrailTable';
import { classes } from '../../kit/classes';
import { useApp, useMessages } from '../../services/app';
import type { Origin } from '../../services/motion';
import type { Play } from './usePlay';
import { stepInWords } from './words';
import styles from './trail-board.module.css';

/** The rattle of the topple lasts about this long, whatever the number of tiles. */
const TOPPLE_MS = 850;

interface LaidProps {
  readonly step: Step;
  /** Where it comes flying from, if it has just been laid. */
  readonly originOf: (tile: Tile) => Origin | null;
}

function Landing({ step, originOf }: LaidProps): ReactElement {
  const { motion } = useApp();
  const ref = useRef<HTMLSpanElement>(null);
  const { tile } = step;
  useLayoutEffect(() => {
    const origin = originOf(tile);
    if (ref.current && origin) motion.flyFrom(ref.current, () => origin);
  }, [motion, tile, originOf]);
  return (
    <span ref={ref}>
      <LyingTile rect={step.rect} />
    </span>
  );
}

/** The tiles on the table. A press on one takes the line back to it, and on the last one lifts it. */
export function Line({ play, originOf }: { play: Play } & Pick<LaidProps, 'originOf'>): ReactElement {
  const words = useMessages().trails;
  const { taps } = useApp();
  const { position, note } = play;
  const { laid, isSolved } = position;
  const wrongFrom = note?.kind === 'hint' && note.hint.code === 'gone-wrong' ? note.hint.index : Infinity;
  return (
    <>
      {laid.map((step, index) => {
        const isLifted = index > 0 && index === laid.length - 1;
        const name = stepInWords(words, step);
        const isFixed = isSolved || laid.length === 1;
        const topple = {
          '--dx': step.heading[0],
          '--dy': step.heading[1],
          '--turn': `${Math.round((TOPPLE_MS * index) / laid.length)}ms`,
        };
        return (
          <button
            key={step.tile}
            type="button"
            tabIndex={-1}
            disabled={isFixed}
            className={classes(
              styles.laid,
              isSolved && styles.topples,
              index === wrongFrom && styles.wrong,
              index > wrongFrom && styles.astray,
            )}
            style={{ ...lyingOn(step.rect), ...topple }}
            aria-label={isFixed ? name : (isLifted ? words.spoken.lift : words.spoken.backTo)(name)}
            onClick={taps.once(() => play.backTo(isLifted ? index - 1 : index))}
          >
            <Landing step={step} originOf={originOf} />
          </button>
        );
      })}
    </>
  );
}
