import { Check, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { at } from '../../../engine';
import { boundsOf, type Rect } from '../../../layout/geometry';
import { judge, openEndsOf, readTileRects } from '../../../puzzles/placement';
import { Annotations, OpenEndRings } from '../../diagram/Annotations';
import { Laid, TileDiagram } from '../../diagram/TileDiagram';
import { reasonFor } from '../../diagram/words';
import { Sentence } from '../../kit/Sentence';
import { useMessages } from '../../services/app';
import boardStyles from '../../diagram/board.module.css';
import styles from './rulebook.module.css';

function Figure({
  bounds,
  caption,
  children,
}: {
  bounds: Rect;
  caption: ReactNode;
  children: ReactNode;
}): ReactElement {
  const shape = { '--columns': bounds.width, '--rows': bounds.height };
  return (
    <figure className={styles.figure}>
      <div className={styles.picture} style={shape}>
        {children}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

interface DiagramProps {
  /** Positions as the puzzles write them. */
  readonly tiles: string;
  readonly ghosts?: string;
  readonly ringsEnds?: boolean;
  readonly caption: string;
}

export function Diagram({ tiles, ghosts, ringsEnds, caption }: DiagramProps): ReactElement {
  const table = readTileRects(tiles);
  const places = ghosts ? readTileRects(ghosts) : [];
  const bounds = boundsOf([...table, ...places], 0.3);
  return (
    <Figure bounds={bounds} caption={<Sentence>{caption}</Sentence>}>
      <TileDiagram bounds={bounds} table={table} picture marks={ringsEnds && <OpenEndRings ends={openEndsOf(table)} />}>
        {places.map((place, index) => (
          <Laid key={index} className={boardStyles.ghost} position={place} picture />
        ))}
      </TileDiagram>
    </Figure>
  );
}

/** A table whose last tile is put before the puzzles' judge, who supplies the marks and the caption. */
export function JudgedDiagram({ tiles }: { tiles: string }): ReactElement {
  const t = useMessages();
  const all = readTileRects(tiles);
  const [table, tile] = [all.slice(0, -1), at(all, -1)];
  const verdict = judge(table, tile);
  const bounds = boundsOf(all, 0.3);
  const Sign = verdict.broken ? X : Check;
  const caption = (
    <>
      <strong className={verdict.broken ? styles.wrong : styles.right}>
        <Sign size={16} strokeWidth={3} />
        <span>{verdict.broken ? t.rulebook.wrong : t.rulebook.right}</span>
      </strong>{' '}
      <Sentence>{reasonFor(t, verdict)}</Sentence>
    </>
  );
  return (
    <Figure bounds={bounds} caption={caption}>
      <TileDiagram
        bounds={bounds}
        table={all}
        picture
        marks={<Annotations table={table} tile={tile} verdict={verdict} />}
      />
    </Figure>
  );
}
