import type { ReactElement } from 'react';
import { at, HUMAN, range, sortTiles, type Round, type Seat } from '../../../engine';
import { Table } from '../../board/Table';
import { useLayout } from '../../board/useLayout';
import { TileRow } from '../../coach/TileRow';
import { classes } from '../../kit/classes';
import { Avatar } from '../../players/Avatar';
import type { Players } from '../../players/players';
import { useMessages } from '../../services/app';
import styles from './review.module.css';

interface PositionProps {
  readonly position: Round;
  readonly players: Players;
  /** Whether a bot's hand lies face up. */
  readonly shows: (seat: Seat) => boolean;
}

/** One moment of a round: the bots' hands, the table and the player's hand. */
export function Position({ position, players, shows }: PositionProps): ReactElement {
  const { review } = useMessages().coach;
  const layout = useLayout(position);
  const last = position.history.at(-1);

  function handOf(seat: Seat): ReactElement {
    const tiles = sortTiles(at(position.hands, seat));
    const { name } = players.seat(seat);
    const faceDown = seat !== HUMAN && !shows(seat);
    const label = faceDown ? review.hiddenHand(name, tiles.length) : review.hand(name, tiles);
    return (
      <div className={classes(styles.hand, seat === last?.seat && styles.mover)} key={seat}>
        <Avatar rules={position.rules} seat={seat} />
        <bdi aria-hidden>{name}</bdi>
        <TileRow tiles={tiles} faceDown={faceDown} label={label} />
      </div>
    );
  }

  return (
    <div className={styles.board}>
      <div className={classes(styles.bots, position.rules.players === 2 && styles.of2)}>
        {range(position.rules.players).slice(1).reverse().map(handOf)}
      </div>
      <Table layout={layout} showEnds={!position.result} news={last && { rules: position.rules, turns: [last] }} />
      {handOf(HUMAN)}
    </div>
  );
}
