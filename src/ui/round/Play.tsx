import { ArrowDownWideNarrow } from 'lucide-react';
import { lazy, Suspense, use, type ReactElement, type ReactNode } from 'react';
import {
  at,
  awardsFor,
  countOfEnds,
  forcedLead,
  HUMAN,
  isPlacement,
  legalMoves,
  pointsOf,
  range,
  scoresInStars,
  sum,
  type Placement,
  type Round,
  type Tile,
} from '../../engine';
import type { Messages } from '../../i18n';
import { Hand } from '../board/Hand';
import { Table } from '../board/Table';
import { useFocusKeeper } from '../board/useFocusKeeper';
import { useHandOrder } from '../board/useHandOrder';
import { useLayout } from '../board/useLayout';
import { usePicking } from '../board/usePicking';
import { IconButton } from '../kit/controls';
import type { Players } from '../players/players';
import { useApp, useSession, useSettings, useSpeak } from '../services/app';
import { useCommands } from '../services/keys';
import { useMessages } from '../services/messages';
import { Advice } from './Advice';
import { AfterOwnTile } from './AfterOwnTile';
import { LandingContext } from './landing';
import { PointingHand } from './PointingHand';
import { SeatBadge, Seats } from './Seats';
import { Glance, Prompt } from './Status';
import { describeMoves, describeSeat, describeTurn, openNumbers } from './words';
import gameStyles from './game.module.css';
import styles from './dock.module.css';

const Tracker = lazy(() => import('../coach/Tracker'));

function describeEnds(t: Messages, round: Round): string {
  const { table } = t.game;
  const counts = countOfEnds(round);
  return [
    table.describe(round.chain.length),
    ...round.ends.map(({ pip, tile }) => `${table.openEnd(pip, tile)}.`),
    ...(counts ? [`${table.count(counts, sum(counts))}.`] : []),
    `${(round.rules.draw === 'none' ? table.outOfPlay : table.pile)(round.pileSize)}.`,
  ].join(' ');
}

interface PlayProps {
  readonly round: Round;
  readonly players: Players;
  /** Shown in the place of the seats and the hand once the round is over. */
  readonly ending: ReactNode;
  /** During the deal, how many seats have their tiles. */
  readonly dealtSeats?: number;
  /** What stays open beside the table, with the tracker. */
  readonly beside?: ReactNode;
}

/** One round: the seats, the table and the player's hand. */
export function Play({ round, players, ending, dealtSeats = Infinity, beside }: PlayProps): ReactElement {
  const t = useMessages();
  const { session } = useApp();
  const speak = useSpeak();
  const highlight = useSettings((settings) => settings.highlight);
  const placeScores = useSettings((settings) => settings.placeScores);
  const kind = useSession((session) => session.kind);
  const isStars = scoresInStars(round.rules);
  const showsTracker = useSettings((settings) => settings.tracker) && kind !== 'guide' && !isStars;
  const isEnded = !use(LandingContext) && round.result !== null;
  const layout = useLayout(round);
  const order = useHandOrder(round, dealtSeats <= HUMAN);
  const turnText = (): string => describeTurn(t, players, round);
  const whyNot = (tile: Tile): string =>
    forcedLead(round) ? turnText() : t.game.prompt.misfit(tile, openNumbers(round));
  const scoreOf = placeScores && countOfEnds(round) ? (move: Placement) => pointsOf(awardsFor(round, move)) : undefined;
  const picking = usePicking(
    round,
    layout,
    (move) => session.play(round, move),
    (tile) => speak(whyNot(tile)),
    { scoreOf, offersAll: kind === 'guide' },
  );

  const isOnTurn = round.turn === HUMAN && !round.result;
  const first = isOnTurn ? at(legalMoves(round), 0) : null;
  const wait = first && !isPlacement(first) ? first : null;
  const makeWait = (): void => void (wait && session.play(round, wait));
  useFocusKeeper([isOnTurn && round.history.length, picking.picked].join());

  useCommands({
    draw: () => (wait ? makeWait() : round.result || speak(isOnTurn ? t.game.prompt.mustPlay : turnText())),
    sort: order.sort,
    hand: () =>
      speak(
        t.game.hand.read(
          order.tiles.map((tile) => (highlight && picking.playable.has(tile) ? t.game.hand.fits(tile) : tile)),
        ),
      ),
    ends: () => speak(describeEnds(t, round)),
    scores: () => speak(...range(round.rules.players).map((seat) => describeSeat(t, players, round, seat))),
    last: () => speak(describeMoves(t, players, round, -round.rules.players).join(' ') || t.game.log.empty),
  });

  function promptText(): string {
    if (round.result) return '';
    if (picking.misfit && !wait) return whyNot(picking.misfit);
    return picking.places.length > 1 ? t.game.prompt.choosePlace : turnText();
  }

  return (
    <>
      {!isEnded && (
        <AfterOwnTile round={round}>
          <Seats round={round} players={players} dealtSeats={dealtSeats} />
        </AfterOwnTile>
      )}
      <Table
        layout={layout}
        places={picking.places}
        lit={picking.lit}
        scoreOf={scoreOf}
        showEnds={!round.result}
        end={round.result?.end}
        isForChild={isStars}
        originOf={picking.originOf}
        onPress={picking.press}
      />
      {isEnded ? (
        ending
      ) : (
        <>
          <AfterOwnTile round={round}>
            <Glance round={round} onPile={wait?.kind === 'draw' ? makeWait : undefined} />
            <SeatBadge round={round} players={players} seat={HUMAN} />
            <Advice round={round} players={players} picking={picking} isOffered={kind === 'match' && !wait}>
              <Prompt text={promptText()} wait={wait} isOnTurn={isOnTurn} onWait={makeWait} />
            </Advice>
          </AfterOwnTile>
          <Hand round={round} order={order} picking={picking} />
          <IconButton
            className={gameStyles.sort}
            data-part="sort"
            icon={ArrowDownWideNarrow}
            label={t.game.hand.sort}
            onClick={order.sort}
          />
          {(showsTracker || beside) && (
            <div className={styles.dock} data-part="dock">
              <Suspense>
                {beside}
                {showsTracker && <Tracker round={round} players={players} />}
              </Suspense>
            </div>
          )}
          {isStars && isOnTurn && (
            <PointingHand
              key={[round.history.length, picking.picked, picking.misfit].join()}
              isSoon={Boolean(picking.misfit ?? picking.picked)}
            />
          )}
        </>
      )}
    </>
  );
}
