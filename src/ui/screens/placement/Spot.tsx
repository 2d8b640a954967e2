import { useMemo, useState, type ReactElement } from 'react';
import { at } from '../../../engine';
import { boundsOf } from '../../../layout/geometry';
import { mistakesOn, tileAt, type SpotPuzzle, type TileRect } from '../../../puzzles/placement';
import { Annotations, Ring } from '../../diagram/Annotations';
import { DominoAt, onGrid, TileDiagram } from '../../diagram/TileDiagram';
import { mistakeInWords, tileInWords } from '../../diagram/words';
import { classes } from '../../kit/classes';
import { useMessages } from '../../services/app';
import { goRound } from '../../services/keys';
import { PuzzleFrame } from './PuzzleFrame';
import type { Attempt } from './useAttempt';
import boardStyles from '../../diagram/board.module.css';
import styles from './puzzle.module.css';

/** One tile lies wrongly: find it. */
export function Spot({ puzzle, attempt }: { puzzle: SpotPuzzle; attempt: Attempt }): ReactElement {
  const t = useMessages();
  const { table } = puzzle;
  const { phase } = attempt;
  const mistake = useMemo(() => at(mistakesOn(table), 0), [table]);
  const [picked, setPicked] = useState<TileRect | null>(null);
  const isOver = phase === 'right' || phase === 'shown';
  const origin = boundsOf(table);
  const innocent = phase === 'wrong' ? picked : null;

  function pick(tile: TileRect): void {
    setPicked(tile);
    attempt.answer(mistake.culprits.includes(tile));
  }

  const note = isOver ? mistakeInWords(t, mistake) : innocent && t.placement.outcome.liesWell(tileAt(innocent));
  const marks = isOver ? (
    <Annotations table={table} tile={mistake.tile} verdict={mistake.verdict} />
  ) : (
    innocent && (
      <g className={boardStyles.markRight}>
        <Ring rect={innocent} />
      </g>
    )
  );

  const culprit = (
    <p className="spoken" role="status">
      {isOver && tileInWords(t, table, mistake.tile, origin)}
    </p>
  );

  return (
    <PuzzleFrame puzzle={puzzle} attempt={attempt} note={note} origin={origin} panel={culprit}>
      <TileDiagram
        bounds={boundsOf(table, 0.5)}
        table={[]}
        marks={marks}
        role="group"
        aria-label={t.placement.spoken.table}
      >
        {table.map((tile) => (
          <button
            key={tileAt(tile)}
            type="button"
            className={classes(
              boardStyles.item,
              styles.suspect,
              isOver && !mistake.culprits.includes(tile) && styles.cleared,
            )}
            style={onGrid(tile)}
            aria-label={tileInWords(t, table, tile, origin)}
            disabled={isOver}
            onClick={() => pick(tile)}
            onKeyDown={goRound}
          >
            <DominoAt position={tile} />
          </button>
        ))}
      </TileDiagram>
    </PuzzleFrame>
  );
}
