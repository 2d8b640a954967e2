import { memo, use, type FC, type ReactElement } from 'react';
import {
  at,
  awardsOf,
  HUMAN,
  PARTNER,
  rungOf,
  sideOf,
  sortTiles,
  totalsOf,
  type Award,
  type Round,
  type Seat,
} from '../../engine';
import { Arriving } from '../board/Arriving';
import { DominoBack, HeldDomino } from '../board/Domino';
import { classes } from '../kit/classes';
import { Avatar } from '../players/Avatar';
import { CastContext } from '../players/cast';
import type { Players } from '../players/players';
import { useMessages } from '../services/messages';
import { Score } from './Score';
import { describeCall, describeSeat } from './words';
import scoreStyles from './score.module.css';
import styles from './seats.module.css';

type Edge = 'right' | 'top' | 'left';

/** By the number of players, who sits at each edge. Play goes counterclockwise, so seat 1 is on the right. */
const SEATING: Record<number, Partial<Record<Edge, readonly Seat[]>>> = {
  2: { top: [1] },
  3: { right: [1], left: [2] },
  4: { right: [1], top: [2], left: [3] },
  5: { right: [1, 2], left: [3, 4] },
  6: { right: [1, 2], top: [3], left: [4, 5] },
};

/** Where a seat is at the table. */
export const edgeOf = (players: number, seat: Seat): string =>
  Object.entries(SEATING[players] ?? {}).find(([, seats]) => seats.includes(seat))?.[0] ?? 'bottom';

interface SeatProps {
  readonly round: Round;
  readonly players: Players;
  readonly seat: Seat;
  /** The seat's tiles are still to come, and only their room is kept. */
  readonly isDealing?: boolean;
}

function SeatTiles({ round, seat, isDealing }: Omit<SeatProps, 'players'>): ReactElement {
  const hand = at(round.hands, seat);
  const isOpen = round.rules.openHands;
  return (
    <span className={classes(styles.seatTiles, isOpen ? styles.open : styles.closed)}>
      {sortTiles(hand).map((tile, index) =>
        isDealing ? (
          <span key={index} data-part="arriving" />
        ) : (
          <Arriving key={isOpen ? tile : index} round={round} index={index}>
            {isOpen ? <HeldDomino tile={tile} /> : <DominoBack />}
          </Arriving>
        ),
      )}
      {!isOpen && <span className={styles.seatCount}>{hand.length}</span>}
    </span>
  );
}

/** What the seat has earned in the last lap of the table. */
const freshAwards = ({ events, history, rules }: Round, seat: Seat): Award[] =>
  awardsOf({ events: events.filter(({ move }) => move >= history.length - rules.players) }).filter(
    (award) => award.seat === seat,
  );

/** The seat's score. A pair has one score, in the top bar, so its seats say which pair they belong to. */
function Standing({ round, players, seat }: SeatProps): ReactElement | null {
  const t = useMessages();
  const { rules } = round;
  const side = sideOf(rules, seat);
  if (!rules.teams) return <Score className={styles.seatScore} rules={rules} score={at(totalsOf(round), side)} />;
  if (seat === HUMAN) return null;
  return (
    <span className={classes(styles.seatSide, seat === PARTNER ? scoreStyles.us : scoreStyles.them)}>
      {seat === PARTNER ? t.game.seats.partnerTag : players.side(side).name}
    </span>
  );
}

export const SeatBadge: FC<SeatProps> = memo(function SeatBadge({ round, players, seat, isDealing }: SeatProps) {
  const t = useMessages();
  const lastMove = round.history.findLastIndex((turn) => turn.seat === seat);
  const isOnTurn = round.turn === seat;
  const character = use(CastContext)[seat];
  const remark = character?.remark && t.opponents.remarks[character.remark];
  const hasPassed = !isOnTurn && round.history[lastMove]?.move.kind === 'pass';
  const earned = freshAwards(round, seat)
    .map((award) => describeCall(t, award))
    .join(' ');
  return (
    <div
      className={classes(
        styles.seat,
        seat === HUMAN && styles.own,
        isOnTurn && styles.onTurn,
        hasPassed && styles.knocked,
      )}
      data-part="seat"
      data-seat={seat}
      role="img"
      aria-label={describeSeat(t, players, round, seat)}
      title={character ? t.opponents.level(rungOf(character.level)) : undefined}
    >
      <Avatar rules={round.rules} seat={seat} showsRung />
      <bdi className={styles.seatName}>{players.seat(seat).name}</bdi>
      <Standing round={round} players={players} seat={seat} />
      {seat !== HUMAN && <SeatTiles round={round} seat={seat} isDealing={isDealing} />}
      {hasPassed && <span className={classes(styles.seatTag, styles.seatKnock)}>{t.game.seats.knock}</span>}
      {remark && !earned && <span className={classes(styles.seatTag, styles.seatRemark)}>{remark}</span>}
      {!hasPassed && earned && (
        <span key={earned} className={classes(styles.seatTag, styles.seatCall)}>
          {earned}
        </span>
      )}
    </div>
  );
});

interface SeatsProps extends Pick<SeatProps, 'round' | 'players'> {
  /** During the deal, how many seats have their tiles. */
  readonly dealtSeats?: number;
}

export function Seats({ round, players, dealtSeats = Infinity }: SeatsProps): ReactElement {
  const t = useMessages();
  return (
    <div
      className={classes(styles.seats, styles[`of${round.rules.players}`], round.rules.teams && styles.inPairs)}
      data-part="seats"
      role="group"
      aria-label={t.game.seats.label}
    >
      {Object.entries(SEATING[round.rules.players] ?? {}).map(([edge, seats]) => (
        <div key={edge} className={styles.edge} data-edge={edge}>
          {seats.map((seat) => (
            <SeatBadge key={seat} round={round} players={players} seat={seat} isDealing={seat >= dealtSeats} />
          ))}
        </div>
      ))}
    </div>
  );
}
