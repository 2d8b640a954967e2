import type { ReactElement } from 'react';
import { boundsOf, centreOf, intersection, isUpright, touches, type Point, type Rect } from '../../layout/geometry';
import {
  isDoubleAt,
  type End,
  type JoinVerdict,
  type Table,
  type TileRect,
  type Verdict,
} from '../../puzzles/placement';
import styles from './board.module.css';

/** The pictures of the judge's verdicts, in grid units. */

const SIGN_OFFSET = 0.22;

export const Ring = ({ rect }: { rect: Rect }): ReactElement => (
  <rect x={rect.x} y={rect.y} width={rect.width} height={rect.height} rx={0.35} />
);

const Cross = ({ x, y }: Point): ReactElement => <path d={`M${x - 0.35} ${y - 0.35}l.7 .7m0 -.7l-.7 .7`} />;

const Edge = ({ rect }: { rect: Rect }): ReactElement => (
  <path className={styles.markEdge} d={`M${rect.x} ${rect.y}l${rect.width} ${rect.height}`} />
);

/** Along the double's divider, and a little past both sides. */
function MiddleLine({ double }: { double: Rect }): ReactElement {
  const { x, y } = centreOf(double);
  return <path d={isUpright(double) ? `M${x - 1.5} ${y}h3` : `M${x} ${y - 1.5}v3`} />;
}

/** Off one end of the edge, clear of the pips that are to be counted. */
function Unequal({ edge }: { edge: Rect }): ReactElement {
  const [x, y] = edge.width > 0 ? [edge.x - SIGN_OFFSET, edge.y] : [edge.x, edge.y - SIGN_OFFSET];
  return (
    <g className={styles.markSign} transform={`translate(${x} ${y})`}>
      <circle r={0.48} />
      <path d="M-.25 -.11h.5M-.25 .11h.5M.12 -.29l-.24 .58" />
    </g>
  );
}

/** A cross on each bare side of an end, where no tile can go any more. */
function ShutEnd({ end, tiles }: { end: End; tiles: Table }): ReactElement {
  const { x, y } = centreOf(end);
  const [across, down] = [end.width / 2 + 0.7, end.height / 2 + 0.7];
  const sides = [
    { x: x - across, y },
    { x: x + across, y },
    { x, y: y - down },
    { x, y: y + down },
  ];
  const isBare = (side: Point): boolean =>
    !tiles.some((tile) => touches(tile, { x: side.x - 0.1, y: side.y - 0.1, width: 0.2, height: 0.2 }));
  return (
    <>
      <Ring rect={end} />
      {sides.filter(isBare).map((side) => (
        <Cross key={`${side.x} ${side.y}`} {...side} />
      ))}
    </>
  );
}

function JoinAnnotations({ tile, verdict }: { tile: TileRect; verdict: JoinVerdict }): ReactElement {
  const { code, broken, other, mine, theirs } = verdict;
  if (broken === 1) {
    const edge = intersection(mine, theirs);
    return (
      <>
        <Ring rect={theirs} />
        {code === 'mismatch' && <Ring rect={mine} />}
        {code === 'mismatch' ? <Unequal edge={edge} /> : <Cross {...centreOf(edge)} />}
      </>
    );
  }
  const double = [tile, other].find(isDoubleAt);
  // A double's middle is drawn only where the tile could and should meet it.
  const isAtEnd =
    code === 'from-end' || code === 'off-end' || (code === 'not-away' && isUpright(tile) !== isUpright(other));
  if (!double || isAtEnd || code === 'side-taken') {
    return broken ? (
      <>
        <Ring rect={theirs} />
        <Edge rect={intersection(tile, other)} />
      </>
    ) : (
      <Ring rect={boundsOf([mine, theirs])} />
    );
  }
  return (
    <>
      <Ring rect={double === tile ? theirs : mine} />
      <MiddleLine double={double} />
    </>
  );
}

interface AnnotationsProps {
  readonly table: Table;
  readonly tile: TileRect;
  readonly verdict: Verdict;
}

function annotationsOf({ table, tile, verdict }: AnnotationsProps): ReactElement {
  switch (verdict.code) {
    case 'first':
    case 'apart':
      return <Ring rect={tile} />;
    case 'overlaps':
      return <Ring rect={intersection(tile, verdict.other)} />;
    case 'touches':
      return <Edge rect={intersection(tile, verdict.other)} />;
    case 'shuts':
      return <ShutEnd end={verdict.end} tiles={[...table, tile]} />;
    default:
      return <JoinAnnotations tile={tile} verdict={verdict} />;
  }
}

export const Annotations = (props: AnnotationsProps): ReactElement => (
  <g className={props.verdict.broken ? styles.markWrong : styles.markRight}>{annotationsOf(props)}</g>
);

export const OpenEndRings = ({ ends }: { ends: readonly End[] }): ReactElement => (
  <g className={styles.markHint}>
    {ends.map((end) => (
      <Ring key={`${end.x} ${end.y}`} rect={end} />
    ))}
  </g>
);
