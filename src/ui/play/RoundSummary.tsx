import { Crown } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import {
  at,
  awardsOf,
  high,
  low,
  lowestWins,
  range,
  seatsOf,
  sideCount,
  sidePips,
  sortTiles,
  totalsOf,
  weight,
  type Round,
  type RoundResult,
  type Side,
} from '../../engine';
import { Avatar } from '../parts/Avatar';
import { classes } from '../parts/classes';
import { Domino } from '../parts/Domino';
import { useMessages } from '../parts/messages';
import type { Players } from '../parts/players';
import { describeNextLead, describeResult } from '../table/words';
import { AwardLines } from './AwardLines';
import './summary.css';

interface Ended {
  readonly round: Round;
  readonly result: RoundResult;
  readonly players: Players;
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
  const awards = awardsOf(round);
  const isCounted =
    result.lightest !== undefined || awards.some((award) => award.tiles?.some((tile) => tiles.includes(tile)));
  // The tiles' own sum, just above, says all that there is to say of a side's own pips.
  const named = awards.filter((award) => award.side === side && award.kind !== 'ownPips');

  return (
    <li className={classes('side-sum', hasWon && 'won')}>
      <div className="side-head">
        {seats.map((seat) => (
          <Avatar key={seat} rules={round.rules} seat={seat} />
        ))}
        <bdi>{players.side(side).name}</bdi>
        {hasWon && <Crown size={15} />}
        <span className="side-points" role="img" aria-label={t.game.summary.adds(added, total)}>
          <span className={classes(added > 0 && (lowestWins(round.rules) ? 'bad' : 'good'))}>
            {added < 0 ? t.f.signed(added) : `+${added}`}
          </span>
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
      {(named.length > 0 || tiles.length === 0) && (
        <p className="workings">{named.length > 0 ? <AwardLines awards={named} /> : t.game.summary.noTiles}</p>
      )}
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
        <p className="soft">{`${reason} ${describeNextLead(t, players, round)}`.trim()}</p>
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
