import { Hand as Knock } from 'lucide-react';
import { memo, use, type ReactElement } from 'react';
import {
  at,
  awardsOf,
  HUMAN,
  PARTNER,
  sideOf,
  sortTiles,
  type Award,
  type Round,
  type Seat,
  type Tile,
} from '../../engine';
import { passedOn } from '../../scene/news';
import { Arriving } from '../board/Arriving';
import { DominoBack, HeldDomino, PipFace } from '../board/Domino';
import { classes } from '../kit/classes';
import { Digits } from '../kit/Digits';
import { Avatar } from '../players/Avatar';
import { CastContext } from '../players/cast';
import type { Players } from '../players/players';
import { useApp, useMessages } from '../services/app';
import { useMode } from './mode';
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
  /** By side, as far as they are counted. */
  readonly scores: readonly number[];
}

/** So few tiles need no figure beside them. */
const SEEN_AT_A_GLANCE = 4;

/** Only the seat's own moves change it. */
const SeatTiles = memo(function SeatTiles({
  hand,
  isOpen,
  hasDrawn,
}: {
  hand: readonly Tile[];
  isOpen: boolean;
  hasDrawn: boolean;
}) {
  return (
    <span className={classes(styles.seatTiles, isOpen ? styles.open : styles.closed)}>
      {sortTiles(hand).map((tile, index) => (
        <Arriving key={isOpen ? tile : index} isDrawn={hasDrawn} index={index}>
          {isOpen ? <HeldDomino tile={tile} /> : <DominoBack />}
        </Arriving>
      ))}
      {!isOpen && hand.length > SEEN_AT_A_GLANCE && (
        <span className={styles.seatCount}>
          <Digits of={hand.length} />
        </span>
      )}
    </span>
  );
});

/** What the seat has earned in the last lap of the table. */
const freshAwards = ({ events, history, rules }: Round, seat: Seat): Award[] =>
  awardsOf({ events: events.filter(({ move }) => move >= history.length - rules.players) }).filter(
    (award) => award.seat === seat,
  );

/** The seat's score. A pair has one score, in the top bar, so its seats say which pair they belong to. */
function Standing({ round, players, seat, scores }: SeatProps): ReactElement | null {
  const t = useMessages();
  const { rules } = round;
  const side = sideOf(rules, seat);
  if (!rules.teams) return <Score className={styles.seatScore} rules={rules} score={at(scores, side)} />;
  if (seat === HUMAN) return null;
  return (
    <span className={classes(styles.seatSide, seat === PARTNER ? scoreStyles.us : scoreStyles.them)}>
      {seat === PARTNER ? t.game.seats.partnerTag : players.side(side).name}
    </span>
  );
}

export function SeatBadge(props: SeatProps): ReactElement {
  const { round, players, seat, scores } = props;
  const { rules } = round;
  const { anchors } = useApp();
  const { notation } = useMode();
  const t = useMessages();
  const lastMove = round.history.findLast((turn) => turn.seat === seat)?.move;
  const isOnTurn = round.turn === seat;
  const character = use(CastContext)[seat];
  const remark = character?.remark && t.opponents.remarks[character.remark];
  const lacks = isOnTurn ? null : passedOn(round, seat);
  const hasPassed = lacks !== null;
  const earned = freshAwards(round, seat)
    .map((award) => describeCall(t, award))
    .join(' ');
  return (
    <div
      className={classes(
        styles.seat,
        seat === HUMAN && styles.own,
        rules.teams && styles.paired,
        isOnTurn && styles.onTurn,
        hasPassed && styles.knocked,
      )}
      ref={anchors.ref(`seat ${seat}`)}
      data-part="seat"
      data-seat={seat}
      role="img"
      aria-label={describeSeat(t, players, round, seat, notation.say(t, rules, at(scores, sideOf(rules, seat))))}
      title={character ? t.ladder.lines[character.level] : undefined}
    >
      <Avatar rules={rules} seat={seat} />
      <bdi className={styles.seatName}>{players.seat(seat).name}</bdi>
      <Standing {...props} />
      {seat !== HUMAN && (
        <SeatTiles hand={at(round.hands, seat)} isOpen={rules.openHands} hasDrawn={lastMove?.kind === 'draw'} />
      )}
      {lacks && (
        <span className={classes(styles.seatTag, styles.seatKnock)} data-passed-on={lacks.join()}>
          {/* The more numbers there are, the less room is left to say that it is a pass. */}
          {lacks.length <= 2 ? <span>{t.game.seats.knock}</span> : lacks.length === 3 && <Knock size={12} />}
          {lacks.map((pip) => (
            <PipFace key={pip} pip={pip} />
          ))}
        </span>
      )}
      {remark && !earned && <span className={classes(styles.seatTag, styles.seatRemark)}>{remark}</span>}
      {!hasPassed && earned && (
        <span key={earned} className={classes(styles.seatTag, styles.seatCall)}>
          {earned}
        </span>
      )}
    </div>
  );
}

export function Seats({ round, players, scores }: Omit<SeatProps, 'seat'>): ReactElement {
  const t = useMessages();
  return (
    <div
      className={classes(
        styles.seats,
        styles[`of${round.rules.players}`],
        round.rules.teams && styles.inPairs,
        !round.rules.openHands && styles.faceDown,
      )}
      dir="ltr"
      data-part="seats"
      role="group"
      aria-label={t.game.seats.label}
    >
      {Object.entries(SEATING[round.rules.players] ?? {}).map(([edge, seats]) => (
        <div key={edge} className={styles.edge} data-edge={edge}>
          {seats.map((seat) => (
            <SeatBadge key={seat} round={round} players={players} seat={seat} scores={scores} />
          ))}
        </div>
      ))}
    </div>
  );
}
