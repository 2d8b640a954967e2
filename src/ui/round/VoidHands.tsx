import type { ReactElement } from 'react';
import { isDouble, sortTiles } from '../../engine';
import type { Scene } from '../../scene/scene';
import { HeldDomino } from '../board/Domino';
import type { Players } from '../players/players';
import { useMessages } from '../services/app';
import styles from './void.module.css';

/** On the table that is still empty: each hand for which the tiles were dealt again, its doubles first. */
export function VoidHands({ hands, players }: { hands: Scene['voidHands']; players: Players }): ReactElement {
  const { table } = useMessages().game;
  return (
    <div className={styles.void}>
      {hands.map(({ seat, tiles }, index) => (
        <figure key={index}>
          <div className={styles.tiles}>
            {sortTiles(tiles)
              .sort((a, b) => Number(isDouble(b)) - Number(isDouble(a)))
              .map((tile) => (
                <HeldDomino key={tile} tile={tile} picture />
              ))}
          </div>
          <figcaption>{table.voidDeal(players.seat(seat))}</figcaption>
        </figure>
      ))}
    </div>
  );
}
