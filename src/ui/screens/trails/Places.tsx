import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { at, isDouble } from '../../../engine';
import { isSameSquare } from '../../../puzzles/trails/grid';
import type { Hint } from '../../../puzzles/trails/hints';
import type { Step } from '../../../puzzles/trails/position';
import type { Square } from '../../../puzzles/trails/types';
import { PipFace } from '../../board/Domino';
import { lyingOn, LyingTile, onSquare } from '../../diagram/TrailTable';
import { classes } from '../../kit/classes';
import { useApp, useMessages } from '../../services/app';
import { goRound } from '../../services/keys';
import type { Turned } from './turn';
import type { Play } from './usePlay';
import { markInWords, stepInWords } from './words';
import styles from './trail-board.module.css';

/** From the edge of the open half, through the joining half, to the edge of the far end. In squares. */
function wayThrough([column, row]: Square, { from, to, heading }: Step): string {
  const start = [(column + from[0]) / 2, (row + from[1]) / 2];
  return [start, from, [to[0] - heading[0] * 0.4, to[1] - heading[1] * 0.4]].join(' ');
}

const stepsOf = (hint: Hint): readonly Step[] => ('steps' in hint && !hint.anywhere ? hint.steps : []);

interface PlacesProps extends Turned {
  readonly play: Play;
  /** The place that a dragged tile is over. */
  readonly aimed: Step | undefined;
}

/** Where the picked tile can go. Whole tiles would overlap, so each place shows its far end and a thread to it. */
export function Places({ trail, toOwn, play, aimed }: PlacesProps): ReactElement {
  const words = useMessages().trails;
  const { taps } = useApp();
  const { places, hints, note, position } = play;
  const [columns, rows] = trail.size;
  const ruledOut = hints.flatMap(stepsOf);
  // The hint on show speaks of its crosses, so the places that earlier ones ruled out only fade.
  const crossed = note?.kind === 'hint' ? stepsOf(note.hint) : [];
  const shown = aimed ?? (note?.kind === 'hint' && note.hint.code === 'move' ? note.hint.step : undefined);
  const wholeTable = lyingOn({ x: 0, y: 0, width: 2 * columns, height: 2 * rows });
  const open = at(position.laid, -1).to;

  return (
    <>
      <svg className={styles.threads} style={wholeTable} viewBox={`-0.5 -0.5 ${columns} ${rows}`} aria-hidden>
        {places.map(
          (step) => !isDouble(step.tile) && <polyline key={step.to.join()} points={wayThrough(open, step)} />,
        )}
      </svg>
      <div role="group" aria-label={words.spoken.places} className={styles.places} style={wholeTable}>
        {places.map((step) => {
          const { tile, to, from, rect, outer } = step;
          const covered = trail.marks.filter((mark) => isSameSquare(mark.at, to) || isSameSquare(mark.at, from));
          const isThis = (each: Step): boolean => each.tile === tile && isSameSquare(each.to, to);
          const [isCrossed, isRuledOut] = [crossed.some(isThis), ruledOut.some(isThis)];
          const isOnMark = covered.some((mark) => isSameSquare(mark.at, to));
          const name = [stepInWords(words, step), ...covered.map((mark) => markInWords(words, mark))];
          const offset = { '--dx': rect.x - 2 * to[0], '--dy': rect.y - 2 * to[1] };
          return (
            <button
              key={`${tile}@${to.join()}`}
              type="button"
              className={classes(
                styles.place,
                shown && isSameSquare(shown.to, to) && styles.shown,
                isDouble(tile) && styles.whole,
                isRuledOut && !isCrossed && styles.faded,
              )}
              style={{ ...onSquare(to), ...offset }}
              data-place={toOwn(to).join()}
              aria-label={[...name, ...(isRuledOut ? [words.spoken.ruledOut] : [])].join('. ')}
              onClick={(event) => {
                // So that the second half of a double tap does not lift the tile again.
                taps.note(event);
                play.put(to);
              }}
              onKeyDown={goRound}
            >
              <span className={styles.farEnd}>
                {isCrossed ? <X className={styles.cross} /> : !isOnMark && <PipFace pip={outer} />}
              </span>
              <span className={styles.ghost}>
                <LyingTile rect={rect} picture />
              </span>
            </button>
          );
        })}
      </div>
    </>
  );
}
