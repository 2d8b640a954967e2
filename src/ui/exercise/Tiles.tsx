import type { ReactElement } from 'react';
import type { Tile } from '../../engine';
import { HeldDomino } from '../board/Domino';
import styles from './exercise.module.css';

/** A row of small tiles that is read out as one sentence. */
export function Tiles({ tiles, label }: { tiles: readonly Tile[]; label: string }): ReactElement {
  return (
    <span className={styles.tiles} role="img" aria-label={label}>
      {tiles.map((tile) => (
        <HeldDomino key={tile} tile={tile} picture />
      ))}
    </span>
  );
}
