import type { ReactElement } from 'react';
import type { Tile } from '../../engine';
import { DominoBack, HeldDomino } from '../board/Domino';
import './coach.css';

interface TileRowProps {
  readonly tiles: readonly Tile[];
  readonly label: string;
  readonly faceDown?: boolean;
  readonly marked?: Tile;
}

/** Small tiles side by side, spoken as one picture. */
export function TileRow({ tiles, label, faceDown, marked }: TileRowProps): ReactElement {
  return (
    <span className="coach-tiles" role="img" aria-label={label}>
      {tiles.map((tile) => (
        <span key={tile} className={tile === marked ? 'marked' : undefined}>
          {faceDown ? <DominoBack /> : <HeldDomino tile={tile} picture />}
        </span>
      ))}
    </span>
  );
}
