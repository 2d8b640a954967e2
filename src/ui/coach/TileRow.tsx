import type { ReactElement } from 'react';
import type { Tile } from '../../engine';
import { DominoBack, HeldDomino } from '../board/Domino';
import styles from './coach.module.css';

interface TileRowProps {
  readonly tiles: readonly Tile[];
  readonly label: string;
  readonly faceDown?: boolean;
  readonly marked?: Tile;
}

/** Small tiles side by side, spoken as one picture. */
export function TileRow({ tiles, label, faceDown, marked }: TileRowProps): ReactElement {
  return (
    <span className={styles.tiles} data-part="tile-row" role="img" aria-label={label}>
      {tiles.map((tile) => (
        <span key={tile} className={tile === marked ? styles.marked : undefined}>
          {faceDown ? <DominoBack /> : <HeldDomino tile={tile} picture />}
        </span>
      ))}
    </span>
  );
}
