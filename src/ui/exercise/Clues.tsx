import type { ReactElement } from 'react';
import type { Round } from '../../engine';
import { cluesOf } from '../../puzzles/best-move/clues';
import { PipFace } from '../board/Domino';
import { TileRow } from '../coach/TileRow';
import { Avatar } from '../players/Avatar';
import type { Players } from '../players/players';
import { useMessages } from '../services/app';
import styles from './exercise.module.css';

/** The tiles not yet seen and who lacks what, always in view. */
export function Clues({ round, players }: { round: Round; players: Players }): ReactElement {
  const words = useMessages().exercise.clues;
  const { unseen, others } = cluesOf(round);
  return (
    <>
      <span className={styles.clue}>
        <span aria-hidden>{words.unseen}</span>
        <TileRow tiles={unseen} label={words.unseenTiles(unseen)} />
      </span>
      {others
        .filter(({ lacks }) => lacks.length > 0)
        .map(({ seat, lacks }) => (
          <span key={seat} className={styles.clue} role="img" aria-label={words.lacks(players.seat(seat).name, lacks)}>
            <Avatar rules={round.rules} seat={seat} />
            <span>{words.no}</span>
            {lacks.map((pip) => (
              <PipFace key={pip} pip={pip} />
            ))}
          </span>
        ))}
    </>
  );
}
