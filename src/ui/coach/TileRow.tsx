import type { ReactElement } from 'react';
import type { Tile } from '../../engine';
import { DominoBack, HeldDomino } from '../parts/Domino';
import './coach.css';

interface TileRowProps {
  readonly tiles: readonly Tile[];
  readonly label: string;
  readonly faceDown?: boolean;
}

/** Small tiles side by side, spoken as one picture. */
export function TileRow({ tiles, label, faceDown }: TileRowProps): ReactElement {
  return (
    <span className="coach-tiles" role="img" aria-label={label}>
      {tiles.map((tile) => (faceDown ? <DominoBack key={tile} /> : <HeldDomino key={tile} tile={tile} picture />))}
    </span>
  );
}
