import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { at, isDouble } from '../../../engine';
import type { Rect } from '../../../layout/geometry';
import { isSameSquare, rectOfSquare } from '../../../puzzles/trails/grid';
import type { Square } from '../../../puzzles/trails/types';
import { lyingOn, LyingTile, MarkToken, onSquare } from '../../diagram/TrailTable';
import { classes } from '../../kit/classes';
import type { Play } from './usePlay';
import { markAtIssue } from './words';
import styles from './trail-board.module.css';

/** What is drawn over the tiles: how each covered mark stands, the open end, and what the prompt points at. */
export function Signs({ play }: { play: Play }): ReactElement {
  const { position, note, fault } = play;
  const { marks, laid, stuck, isSolved } = position;
  const last = at(laid, -1);
  const mark = markAtIssue(play);
  const hint = note?.kind === 'hint' ? note.hint : null;
  // Red is kept for the one thing that the prompt speaks of.
  const showsOpenEnd = !isSolved && hint?.code !== 'gone-wrong';
  /** The half that covers a square, or the whole of a double. */
  const partOn = (square: Square): Rect =>
    laid.find(({ tile, to }) => isDouble(tile) && isSameSquare(to, square))?.rect ?? rectOfSquare(square);

  return (
    <>
      {showsOpenEnd && (
        <span
          className={classes(styles.sign, styles.openEnd, stuck && !fault && styles.shut)}
          style={lyingOn(partOn(last.to))}
        />
      )}
      {marks.map(
        ({ at: square, pip, state }) =>
          state !== 'open' && (
            <span
              key={square.join()}
              className={classes(styles.sign, state === 'met' ? styles.met : styles.broken, isSolved && styles.waits)}
              style={lyingOn(partOn(square))}
            >
              <span className={styles.badge}>
                {state === 'met' ? <Check className="badge" /> : <MarkToken pip={pip} />}
              </span>
            </span>
          ),
      )}
      {mark && (
        <span className={classes(styles.sign, styles.pointed, !hint && styles.shut)} style={onSquare(mark.at)} />
      )}
      {fault && (
        <>
          <span key={JSON.stringify(fault)} className={classes(styles.sign, styles.tried)} style={lyingOn(fault.tried)}>
            {fault.code === 'mismatch' && <LyingTile rect={fault.tried} picture />}
            <span className={styles.badge}>
              <X className="badge" />
            </span>
          </span>
          <span className={classes(styles.sign, styles.pointed, styles.shut)} style={lyingOn(fault.against)} />
        </>
      )}
    </>
  );
}
