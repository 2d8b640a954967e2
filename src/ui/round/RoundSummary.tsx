import { Crown } from 'lucide-react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import {
  at,
  awardsOf,
  handPips,
  high,
  low,
  lowestWins,
  scoresInMarks,
  seatsOf,
  sideOf,
  sidePips,
  sidesOf,
  sideTiles,
  sortTiles,
  totalsOf,
  weight,
  type Round,
  type RoundResult,
  type Side,
  type Tile,
} from '../../engine';
import { BEATS, type Beat } from '../../scene/beats';
import { momentOfRound } from '../../scene/moment';
import type { Scene } from '../../scene/scene';
import { Domino, DominoBack } from '../board/Domino';
import { classes } from '../kit/classes';
import { Avatar } from '../players/Avatar';
import type { Players } from '../players/players';
import { useApp, useMessages } from '../services/app';
import { AwardLines } from './AwardLines';
import { Emblem } from './Emblem';
import { useMode } from './mode';
import { Panel } from './Panel';
import { Score } from './Score';
import { edgeOf } from './Seats';
import { SideFaces, SideRow } from './SideRow';
import { describeNextLead, describeResult } from './words';
import styles from './summary.module.css';

interface Ended {
  readonly round: Round;
  readonly result: RoundResult;
  readonly players: Players;
  readonly beat: Beat;
}

type SideProps = Ended & { readonly side: Side };

/** A side's tiles, and their sum if they were counted. Partners have a sum each, unless their joint one decided a block. */
function TilesLeft({ round, result: { lightest }, players, side, beat }: SideProps): ReactElement | null {
  const { anchors } = useApp();
  const t = useMessages();
  const { rules, hands } = round;
  const tiles = sideTiles(rules, hands.map(sortTiles), side);
  if (tiles.length === 0) return null;
  const isCounted = lightest || awardsOf(round).some((award) => award.tiles?.some((tile) => tiles.includes(tile)));
  const isByHand = rules.teams && isCounted && !lightest?.asTeam;
  const seats = seatsOf(rules, side).filter((seat) => at(hands, seat).length > 0);
  const [pipsAt, pips] = [(seat: number): number => handPips(rules, at(hands, seat)), at(sidePips(rules, hands), side)];
  const spoken = (held: readonly Tile[], count: number): string => `${t.f.and(held)}: ${t.game.summary.pips(count)}`;
  const label = isByHand
    ? seats.map((seat) => `${players.seat(seat).name}, ${spoken(sortTiles(at(hands, seat)), pipsAt(seat))}`).join('. ')
    : spoken(tiles, pips);

  return (
    <div className={styles.tileSum} role="img" aria-label={label}>
      {seats.map((seat) => (
        <span key={seat} className={styles.handSum}>
          {rules.teams && <Avatar rules={rules} seat={seat} />}
          {sortTiles(at(hands, seat)).map((tile, index) => (
            <span
              key={tile}
              ref={anchors.ref(`counted ${tile}`)}
              className={styles.counted}
              style={{ '--turn': tiles.indexOf(tile) / tiles.length } as CSSProperties}
            >
              {beat === 'turning' && <DominoBack flat className={styles.turned} />}
              <Domino first={high(tile)} second={low(tile)} upright={false} />
              {isCounted && (!isByHand || at(hands, seat).length > 1) && (
                <span>{`${(isByHand ? index : tiles.indexOf(tile)) > 0 ? '+' : ''}${t.f.number(at(hands, seat).length > 1 ? weight(tile) : pipsAt(seat))}`}</span>
              )}
            </span>
          ))}
          {isByHand && (
            <b
              className={classes(lightest?.seats.includes(seat) && styles.lightest)}
            >{`= ${t.f.number(pipsAt(seat))}`}</b>
          )}
          {isCounted && !isByHand && tiles.length > 1 && seat === seats.at(-1) && <b>{`= ${t.f.number(pips)}`}</b>}
        </span>
      ))}
    </div>
  );
}

function SideSum(props: SideProps): ReactElement {
  const t = useMessages();
  const { anchors } = useApp();
  const { notation } = useMode();
  const { round, result, players, side, beat } = props;
  const { rules } = round;
  const [added, total] = [at(round.points, side), at(totalsOf(round), side)];
  // A tie is a win only where it spares its sides the points that another side adds.
  const hasWon =
    result.winners.includes(side) &&
    (result.winners.length === 1 || (lowestWins(rules) && result.winners.length < sidesOf(rules).length));
  // The tiles' own sum says all that there is to say of a side's own pips.
  const named = awardsOf(round).filter((award) => award.side === side && award.kind !== 'ownPips');
  const isEmpty = named.length === 0 && sideTiles(rules, round.hands, side).length === 0;
  const isPending = added > 0 && BEATS[beat].isUncounted;

  const head = (
    <>
      <SideFaces rules={rules} side={side} />
      <bdi>{players.side(side).name}</bdi>
      {hasWon && <Crown size={15} />}
    </>
  );
  const points = (
    <>
      {!scoresInMarks(rules) && (
        <span
          className={classes(styles.added, added > 0 && (lowestWins(rules) ? styles.bad : styles.good))}
        >{`+${t.f.number(added)}`}</span>
      )}
      <span ref={anchors.ref(`total ${side}`)} className={classes(styles.total, added > 0 && styles.gains)}>
        <Score rules={rules} score={isPending ? total - added : total} wiped={Math.max(0, -added)} />
      </span>
    </>
  );
  return (
    <SideRow hasWon={hasWon} head={head} points={points} label={notation.sayGain(t, added, total)}>
      {named.length > 0 && <AwardLines rules={rules} awards={named} />}
      {isEmpty && <p className={styles.workings}>{t.game.summary.noTiles}</p>}
      <TilesLeft {...props} />
    </SideRow>
  );
}

/** What the round's last move calls out, from the caller's edge of the table. The summary and the log say it too. */
function Shout({ round }: { round: Round }): ReactElement | null {
  const t = useMessages();
  const { rules, events, history, turn } = round;
  const called = awardsOf({ events: events.filter(({ move }) => move === history.length - 1) }).filter(
    ({ kind }) => t.game.awards[kind].call,
  );
  const [first] = called;
  if (!first) return null;
  const seat = first.seat ?? (sideOf(rules, turn) === first.side ? turn : at(seatsOf(rules, first.side), 0));
  return (
    <div className={styles.shout} data-from={edgeOf(rules.players, seat)} aria-hidden>
      <Avatar rules={rules} seat={seat} />
      <span>{called.map(({ kind }) => t.game.awards[kind].call).join(' ')}</span>
    </div>
  );
}

interface RoundSummaryProps {
  readonly scene: Scene;
  readonly players: Players;
  /** Why no round follows, in a match that has no winner. */
  readonly stop?: string;
  /** Stands beside the reason for the result. */
  readonly aside?: ReactNode;
  /** The ways on. */
  readonly children: ReactNode;
}

/** All hands turned up, and the sum tile by tile. */
export function RoundSummary({
  scene: { round, beat },
  players,
  children,
  stop,
  aside,
}: RoundSummaryProps): ReactElement | null {
  const t = useMessages();
  if (!round?.result) return null;
  const { result } = round;
  const { headline, reason } = describeResult(t, players, round, result);
  const sides = sidesOf(round.rules);
  return (
    <>
      {BEATS[beat].passes && <Shout round={round} />}
      <Panel className={styles.summary} data-part="summary" aria-label={t.game.summary.label}>
        <h2>
          <Emblem rules={round.rules} moment={momentOfRound(round, result)} />
          <span>{headline}</span>
        </h2>
        <div className={styles.why}>
          <p>
            <span>{reason}</span> <b>{stop ?? describeNextLead(t, players, round)}</b>
          </p>
          {aside}
        </div>
        <ul
          className={classes(
            'scrolls',
            styles.sides,
            sides.length > 2 && styles.many,
            sides.length > 4 && styles.crowded,
          )}
          // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, and keys must reach it
          tabIndex={0}
          aria-label={t.game.summary.label}
        >
          {sides.map((side) => (
            <SideSum key={side} side={side} {...{ round, result, players, beat }} />
          ))}
        </ul>
        <div className={styles.actions}>{children}</div>
      </Panel>
    </>
  );
}
