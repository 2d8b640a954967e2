import { RotateCw } from 'lucide-react';
import { useId, useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { boundsOf, type Point } from '../../../layout/geometry';
import {
  againstNextEnd,
  endsFor,
  fieldOf,
  judge,
  keptInside,
  rotated,
  solutionOf,
  type PlacePuzzle,
  type TileRect,
} from '../../../puzzles/placement';
import { Annotations, OpenEndRings } from '../../diagram/Annotations';
import { DominoAt, onGrid, TileDiagram } from '../../diagram/TileDiagram';
import { positionInWords, reasonFor } from '../../diagram/words';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { useApp, useMessages } from '../../services/app';
import { COMMAND_KEYS } from '../../services/keys';
import { PuzzleFrame } from './PuzzleFrame';
import { Solution } from './Solution';
import type { Attempt } from './useAttempt';
import { useDrag } from './useDrag';
import boardStyles from '../../diagram/board.module.css';
import styles from './puzzle.module.css';

const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Move and turn the tile freely. Any right position is accepted. */
export function Place({ puzzle, attempt }: { puzzle: PlacePuzzle; attempt: Attempt }): ReactElement {
  const t = useMessages();
  const { speech, sound } = useApp();
  const { ask, actions, spoken } = t.placement;
  const { table } = puzzle;
  const { phase } = attempt;
  const { bounds, start } = useMemo(() => fieldOf(puzzle), [puzzle]);
  const solution = useMemo(() => solutionOf(puzzle), [puzzle]);
  const [tile, setTile] = useState(start);
  const [isNudged, setNudged] = useState(false);
  const help = useId();

  const verdict = judge(table, phase === 'shown' ? solution : tile);
  const inWords = (position: TileRect): string => positionInWords(t, table, position, bounds);

  /** A tile that touches no other is no answer yet, however it was turned or moved. */
  function check(): void {
    const isPlaced = verdict.code !== 'apart';
    setNudged(!isPlaced);
    if (isPlaced) attempt.answer(verdict.broken === null);
  }

  function move(wanted: TileRect): void {
    setTile(keptInside(wanted, bounds));
    setNudged(false);
    attempt.retry();
  }

  function moveAloud(wanted: TileRect): void {
    move(wanted);
    speech.speak(inWords(keptInside(wanted, bounds)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (phase === 'right' || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) moveAloud({ ...tile, x: tile.x + step.x, y: tile.y + step.y });
    else if (event.key === ' ') moveAloud(rotated(tile));
    else if (event.key.toUpperCase() === COMMAND_KEYS.ends) moveAloud(againstNextEnd(table, tile, bounds));
    else if (event.key === 'Enter') check();
    else return;
    event.preventDefault();
  }

  // Half a unit of margin also puts the dots of the background on the grid's crossings.
  const view = boundsOf([bounds], 0.5);
  const isOn = phase !== 'right' && phase !== 'shown';
  const board = useDrag({ bounds: view, tile, isOn, onMove: move, onDrop: () => sound.play('clack') });
  const hints = attempt.hinted && <OpenEndRings ends={endsFor(table, puzzle.tile)} />;

  return (
    <PuzzleFrame
      puzzle={puzzle}
      attempt={attempt}
      note={phase === 'asking' ? (isNudged ? ask.moveFirst : null) : reasonFor(t, verdict)}
      origin={bounds}
      onCheck={check}
      tool={
        <Button icon={RotateCw} onClick={() => moveAloud(rotated(tile))}>
          {actions.turn}
        </Button>
      }
      panel={
        <>
          <p id={help} className="spoken">
            {phase === 'shown' ? inWords(solution) : `${inWords(tile)} ${ask.keys}`}
          </p>
          <p className={classes('soft', styles.keys)} aria-hidden>
            {ask.keys}
          </p>
        </>
      }
    >
      {phase === 'shown' ? (
        <Solution table={table} place={solution} bounds={view} />
      ) : (
        <TileDiagram
          ref={board}
          className={classes(styles.field, phase !== 'right' && styles.live)}
          bounds={view}
          table={table}
          marks={phase === 'asking' ? hints : <Annotations table={table} tile={tile} verdict={verdict} />}
          // Makes a screen reader hand the arrow keys over.
          role="application"
          aria-label={spoken.movable(puzzle.tile)}
        >
          <button
            type="button"
            className={classes(boardStyles.item, styles.movable)}
            style={onGrid(tile)}
            aria-label={spoken.movable(puzzle.tile)}
            aria-describedby={help}
            disabled={phase === 'right'}
            onKeyDown={onKeyDown}
          >
            <DominoAt position={tile} />
          </button>
        </TileDiagram>
      )}
    </PuzzleFrame>
  );
}
