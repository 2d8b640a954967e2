import { Crown } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import {
  at,
  high,
  low,
  lowestWins,
  range,
  seatsOf,
  sideCount,
  sidePips,
  sortTiles,
  sum,
  totalsOf,
  weight,
  type Round,
  type RoundResult,
  type Side,
} from '../../engine';
import type { Messages } from '../../i18n';
import { Avatar } from '../parts/Avatar';
import { classes } from '../parts/classes';
import { Domino } from '../parts/Domino';
import { useMessages } from '../parts/messages';
import type { Players } from '../parts/players';
import { describeResult } from '../table/words';
import './summary.css';

interface Ended {
  readonly round: Round;
  readonly result: RoundResult;
  readonly players: Players;
}

/** Where a side's points come from, when that is not its own hand. */
function workingsOf(t: Messages, { round, result }: Ended, side: Side): string {
  const { summary } = t.game;
  const others = sidePips(round.rules, round.hands).filter((_, other) => other !== side);
  const forHands = at(result.handPoints, side);
  const inPlay = at(round.points, side) - forHands;
  const takes = !lowestWins(round.rules) && result.end !== 'target' && result.winners.join() === String(side);
  return [
    ...(takes ? [summary.takes(others, sum(others))] : []),
    ...(takes && forHands !== sum(others) ? [summary.rounded(forHands)] : []),
    ...(inPlay > 0 ? [summary.inPlay(inPlay)] : []),
  ].join(', ');
}

function SideSum({ side, ...ended }: Ended & { side: Side }): ReactElement {
  const t = useMessages();
  const { round, result, players } = ended;
  const seats = seatsOf(round.rules, side);
  const hands = round.hands.map(sortTiles);
  const tiles = seats.flatMap((seat) => at(hands, seat));
  const pips = at(sidePips(round.rules, round.hands), side);
  const [added, total] = [at(round.points, side), at(totalsOf(round), side)];
  const hasWon = result.winners.includes(side);
  // A winner's own pips matter only in a block, and nobody's once the target is reached in play.
  const isCounted = result.end === 'blocked' || (result.end === 'out' && !hasWon);
  const workings = workingsOf(t, ended, side);

  return (
    <li className={classes('side-sum', hasWon && 'won')}>
      <div className="side-head">
        {seats.map((seat) => (
          <Avatar key={seat} rules={round.rules} seat={seat} />
        ))}
        <bdi>{players.side(side).name}</bdi>
        {hasWon && <Crown size={15} />}
        <span className="side-points" role="img" aria-label={t.game.summary.adds(added, total)}>
          <span className={classes(added > 0 && (lowestWins(round.rules) ? 'bad' : 'good'))}>+{added}</span>
          <b>{t.f.number(total)}</b>
        </span>
      </div>
      {tiles.length > 0 && (
        <div className="tile-sum" role="img" aria-label={`${t.f.and(tiles)}: ${t.game.summary.pips(pips)}`}>
          {tiles.map((tile, index) => (
            <Fragment key={tile}>
              {seats.length > 1 &&
                seats
                  .filter((seat) => hands.at(seat)?.[0] === tile)
                  .map((seat) => <Avatar key={seat} rules={round.rules} seat={seat} />)}
              <span className="counted" style={{ animationDelay: `${Math.min(index, 6) * 60}ms` }}>
                <Domino first={high(tile)} second={low(tile)} upright={false} />
                {isCounted && `${index > 0 ? '+' : ''}${weight(tile)}`}
              </span>
            </Fragment>
          ))}
          {isCounted && tiles.length > 1 && <b>= {pips}</b>}
        </div>
      )}
      {(workings || tiles.length === 0) && <p className="workings">{workings || t.game.summary.noTiles}</p>}
    </li>
  );
}

/** All hands turned up, and the sum tile by tile. `children` are the ways on. */
export function RoundSummary({ children, ...ended }: Ended & { children: ReactNode }): ReactElement {
  const t = useMessages();
  const { round, result, players } = ended;
  const { headline, reason } = describeResult(t, players, round, result);
  const sides = range(sideCount(round.rules));
  return (
    <section className="panel summary" aria-label={t.game.summary.label}>
      <div className="summary-head">
        <h2>{headline}</h2>
        <p className="soft">{reason}</p>
      </div>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, and keys must reach it */}
      <ul className={classes('sides', sides.length > 2 && 'many')} tabIndex={0} aria-label={t.game.summary.label}>
        {sides.map((side) => (
          <SideSum key={side} side={side} {...ended} />
        ))}
      </ul>
      <div className="summary-actions">{children}</div>
    </section>
  );
}
