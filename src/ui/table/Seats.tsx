import { memo, type FC, type ReactElement } from 'react';
import { at, HUMAN, sideOf, sortTiles, totalsOf, type Round, type Seat } from '../../engine';
import { Avatar } from '../parts/Avatar';
import { classes } from '../parts/classes';
import { DominoBack, HeldDomino } from '../parts/Domino';
import { useMessages } from '../parts/messages';
import type { Players } from '../parts/players';
import { Arriving } from './Arriving';
import { describeSeat } from './words';
import './seats.css';

type Edge = 'right' | 'top' | 'left';

/** By the number of players, who sits at each edge. Play goes counterclockwise, so seat 1 is on the right. */
const SEATING: Record<number, Partial<Record<Edge, readonly Seat[]>>> = {
  2: { top: [1] },
  3: { right: [1], left: [2] },
  4: { right: [1], top: [2], left: [3] },
  5: { right: [1, 2], left: [3, 4] },
  6: { right: [1, 2], top: [3], left: [4, 5] },
};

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
    <span className={classes('seat-tiles', isOpen ? 'open' : 'closed')}>
      {sortTiles(hand).map((tile, index) =>
        isDealing ? (
          <span key={index} className="arriving" />
        ) : (
          <Arriving key={isOpen ? tile : index} round={round} index={index}>
            {isOpen ? <HeldDomino tile={tile} /> : <DominoBack />}
          </Arriving>
        ),
      )}
      {!isOpen && <span className="seat-count">{hand.length}</span>}
    </span>
  );
}

export const SeatBadge: FC<SeatProps> = memo(function SeatBadge({ round, players, seat, isDealing }: SeatProps) {
  const t = useMessages();
  const lastMove = round.history.findLastIndex((turn) => turn.seat === seat);
  const isOnTurn = round.turn === seat;
  const hasPassed = !isOnTurn && round.history[lastMove]?.move.kind === 'pass';
  const score = at(totalsOf(round), sideOf(round.rules, seat));
  return (
    <div
      className={classes('seat', seat === HUMAN && 'own', isOnTurn && 'on-turn', hasPassed && 'knocked')}
      data-seat={seat}
      role="img"
      aria-label={describeSeat(t, players, round, seat)}
    >
      <Avatar rules={round.rules} seat={seat} />
      <bdi className="seat-name">{players.seat(seat).name}</bdi>
      <span className="seat-score" key={score}>
        {t.f.number(score)}
      </span>
      {seat !== HUMAN && <SeatTiles round={round} seat={seat} isDealing={isDealing} />}
      {hasPassed && <span className="seat-knock">{t.game.seats.knock}</span>}
    </div>
  );
});

export function Seats({ round, players, isDealing }: Omit<SeatProps, 'seat'>): ReactElement {
  const t = useMessages();
  return (
    <div className={`seats of-${round.rules.players}`} role="group" aria-label={t.game.seats.label}>
      {Object.entries(SEATING[round.rules.players] ?? {}).map(([edge, seats]) => (
        <div key={edge} className={`edge ${edge}`}>
          {seats.map((seat) => (
            <SeatBadge key={seat} round={round} players={players} seat={seat} isDealing={isDealing} />
          ))}
        </div>
      ))}
    </div>
  );
}
