import { Calculator } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  at,
  awardsOf,
  handPips,
  high,
  low,
  lowestWins,
  seatsOf,
  sideOf,
  sidePips,
  sidesOf,
  sortTiles,
  totalsOf,
  weight,
  type Round,
  type RoundResult,
  type Seat,
  type Side,
} from '../../engine';
import { BEATS, type Beat } from '../../scene/beats';
import { momentOfRound } from '../../scene/moment';
import type { Scene } from '../../scene/scene';
import { Domino, DominoBack } from '../board/Domino';
import { classes } from '../kit/classes';
import { IconButton } from '../kit/controls';
import { Avatar } from '../players/Avatar';
import type { Players } from '../players/players';
import { useApp, useMessages } from '../services/app';
import { AwardLines } from './AwardLines';
import { Emblem } from './Emblem';
import { useMode } from './mode';
import { Panel, Scrolling } from './Panel';
import { Score } from './Score';
import { edgeOf } from './Seats';
import { SideName, SideRow, Sides } from './SideRow';
import { describeNextLead, describeResult, isMarkEach } from './words';
import styles from './summary.module.css';

interface Ended {
  readonly round: Round;
  readonly result: RoundResult;
  readonly players: Players;
  readonly beat: Beat;
  /** How each sum comes about. */
  readonly showsFigures: boolean;
}

type SideProps = Ended & { readonly side: Side };

/** A seat's tiles, and their sum if they were counted. Where a pair's joint sum decided a block, it follows both hands. */
function HandLeft({ seat, ...ended }: SideProps & { readonly seat: Seat }): ReactElement | null {
  const { round, result, players, side, beat, showsFigures } = ended;
  const { anchors } = useApp();
  const { f, game } = useMessages();
  const { rules, hands } = round;
  const { lightest } = result;
  const tiles = sortTiles(at(hands, seat));
  if (tiles.length === 0) return null;
  const pips = handPips(rules, tiles);
  const isCounted = lightest || awardsOf(round).some((award) => award.tiles?.includes(at(tiles, 0)));
  const hasSum = lightest?.asTeam ? seat === seatsOf(rules, side).at(-1) : isCounted;
  const isLightest = lightest && (lightest.asTeam ? result.winners.includes(side) : lightest.seats.includes(seat));
  const label = `${players.seat(seat).name}, ${f.and(tiles)}: ${game.summary.pips(pips)}`;
  return (
    <span className={styles.hand} role="img" aria-label={label}>
      {rules.teams && <Avatar rules={rules} seat={seat} />}
      {tiles.map((tile, index) => (
        <span
          key={tile}
          ref={anchors.ref(`counted ${tile}`)}
          className={styles.counted}
          style={{ '--turn': index / tiles.length }}
        >
          {beat === 'turning' && <DominoBack flat className={styles.turned} />}
          <Domino first={high(tile)} second={low(tile)} upright={false} />
          {showsFigures && isCounted && <span>{f.number(tiles.length > 1 ? weight(tile) : pips)}</span>}
        </span>
      ))}
      {lightest?.asTeam && !hasSum && <b>+</b>}
      {hasSum && (
        <b className={classes(isLightest && styles.lightest)}>
          {`= ${f.number(lightest?.asTeam ? at(sidePips(rules, hands), side) : pips)}`}
        </b>
      )}
    </span>
  );
}

function SideSum(props: SideProps): ReactElement {
  const t = useMessages();
  const { anchors } = useApp();
  const { notation } = useMode();
  const { round, result, players, side, beat, showsFigures } = props;
  const { rules } = round;
  const [added, total] = [at(round.points, side), at(totalsOf(round), side)];
  // A tie is a win only where it spares its sides the points that another side adds.
  const hasWon =
    result.winners.includes(side) &&
    (result.winners.length === 1 || (lowestWins(rules) && result.winners.length < sidesOf(rules).length));
  // The tiles' own sum says all that there is to say of a side's own pips.
  const awards = awardsOf(round).filter((award) => award.side === side && award.kind !== 'ownPips');
  const isPending = added > 0 && BEATS[beat].isUncounted;

  const head = <SideName rules={rules} side={side} players={players} />;
  const points = (
    <>
      {added > 0 && !isMarkEach(rules) && (
        <span
          className={classes(styles.added, lowestWins(rules) ? styles.bad : styles.good)}
        >{`+${t.f.number(added)}`}</span>
      )}
      <span ref={anchors.ref(`total ${side}`)} className={classes(styles.total, added > 0 && styles.gains)}>
        <Score rules={rules} score={isPending ? total - added : total} wiped={Math.max(0, -added)} />
      </span>
    </>
  );
  return (
    <SideRow hasWon={hasWon} head={head} points={points} label={notation.sayGain(t, added, total)}>
      <div className={styles.workings}>
        {seatsOf(rules, side).map((seat) => (
          <HandLeft key={seat} seat={seat} {...props} />
        ))}
        <AwardLines rules={rules} awards={awards} showsFigures={showsFigures} />
      </div>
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

/** Who won and why, with all hands turned up. The sums, tile by tile, are one press away. */
export function RoundSummary({
  scene: { round, beat },
  players,
  children,
  stop,
  aside,
}: RoundSummaryProps): ReactElement | null {
  const t = useMessages();
  const [showsFigures, setShowsFigures] = useState(false);
  if (!round?.result) return null;
  const { result } = round;
  const { headline, reason } = describeResult(t, players, round, result);
  return (
    <>
      {BEATS[beat].passes && <Shout round={round} />}
      <Panel className={styles.summary} data-part="summary" aria-label={t.game.summary.label}>
        <div className={styles.head}>
          <Emblem rules={round.rules} moment={momentOfRound(round, result)} />
          <div>
            <h2>{headline}</h2>
            <p className={styles.why}>
              <span>{reason}</span> <b>{stop ?? describeNextLead(t, players, round)}</b>
            </p>
          </div>
          {aside}
        </div>
        <Scrolling className={styles.sides} style={{ '--left': round.hands.flat().length }}>
          <Sides isMany={sidesOf(round.rules).length > 2}>
            {sidesOf(round.rules).map((side) => (
              <SideSum key={side} side={side} {...{ round, result, players, beat, showsFigures }} />
            ))}
          </Sides>
        </Scrolling>
        <div className={styles.actions}>
          <IconButton
            icon={Calculator}
            label={t.game.figures}
            aria-pressed={showsFigures}
            onClick={() => setShowsFigures(!showsFigures)}
          />
          {children}
        </div>
      </Panel>
    </>
  );
}
