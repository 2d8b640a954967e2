import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { boundsOf } from '../../../layout/geometry';
import { readTileRects } from '../../../puzzles/placement/notation';
import type { FaultCode } from '../../../puzzles/trails/attempt';
import { Cup, lyingOn, LyingTile } from '../../diagram/TrailTable';
import styles from './trail.module.css';

const IN_LINE = '1|3@0,0 3/2@4,0';
const CROSSWISE = '1|3@0,1 3/3@4,0';
const CLEAR = '2/1@0,0 1|3@0,4 2/3@4,2';

/** Tiles that keep the rule. The table beside it shows how it was broken. */
const PICTURES: Readonly<Record<Exclude<FaultCode, 'cup'>, string>> = {
  mismatch: IN_LINE,
  apart: IN_LINE,
  crooked: IN_LINE,
  edge: IN_LINE,
  'straight-on': '3/3@0,0 3|1@2,1',
  double: CROSSWISE,
  'half-on-mark': CROSSWISE,
  overlaps: CLEAR,
  touches: CLEAR,
};

export function RulePicture({ code }: { code: FaultCode }): ReactElement {
  if (code === 'cup') return <Cup kind={0} />;
  const tiles = readTileRects(PICTURES[code]);
  const { width, height } = boundsOf(tiles);
  return (
    <span className={styles.rule} style={{ '--columns': width, '--rows': height }}>
      {tiles.map((rect) => (
        <span key={`${rect.x},${rect.y}`} style={lyingOn(rect)}>
          <LyingTile rect={rect} picture />
        </span>
      ))}
      <Check className="badge" />
    </span>
  );
}
