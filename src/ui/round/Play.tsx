import { ArrowDownWideNarrow } from 'lucide-react';
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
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
  sideOf,
  sum,
  type Placement,
  type Round,
  type Tile,
} from '../../engine';
import type { Messages } from '../../i18n';
import { workIn } from '../../progress/own-work';
import { turnsSincePlayer } from '../../scene/news';
import type { Scene } from '../../scene/scene';
import { Hand } from '../board/Hand';
import { Table } from '../board/Table';
import { useFocusKeeper } from '../board/useFocusKeeper';
import { useHandOrder } from '../board/useHandOrder';
import { useLayout } from '../board/useLayout';
import { usePicking } from '../board/usePicking';
import { IconButton } from '../kit/controls';
import type { Players } from '../players/players';
import { useApp, useMessages, useSettings, useSpeak } from '../services/app';
import { useCommands } from '../services/keys';
import { Advice, useAsking } from './Advice';
import { useMode } from './mode';
import { SeatBadge, Seats } from './Seats';
import { Glance, Prompt } from './Status';
import { VoidHands } from './VoidHands';
import { describeMoves, describePile, describeSeat, describeTurn, openNumbers } from './words';
import frameStyles from './frame.module.css';
import styles from './dock.module.css';

const Tracker = lazy(() => import('../coach/Tracker'));

function describeEnds(t: Messages, round: Round): string {
  const { table } = t.game;
  const counts = countOfEnds(round);
  return [
    table.describe(round.chain.length),
    ...round.ends.map(({ pip, tile }) => `${table.openEnd(pip, tile)}.`),
    ...(counts ? [`${table.count(counts, sum(counts))}.`] : []),
    `${describePile(t, round)}.`,
  ].join(' ');
}

interface PlayProps {
  readonly scene: Scene;
  readonly round: Round;
  readonly players: Players;
  readonly panel?: ReactNode;
  readonly beside?: ReactNode;
}

/** One round: the seats, the table and the player's hand. */
export function Play({
  scene: { saved, stage, beat, scores, moment, voidHands },
  round,
  players,
  panel,
  beside,
}: PlayProps): ReactElement {
  const t = useMessages();
  const { session } = useApp();
  const speak = useSpeak();
  const mode = useMode();
  const { highlight, placeScores, tracker } = { ...useSettings(), ...mode.settings };
  const { rules } = round;
  const work = workIn(saved);
  const layout = useLayout(round);
  const order = useHandOrder(round);
  const turnText = (): string => describeTurn(t, players, round);
  const whyNot = (tile: Tile): string =>
    forcedLead(round) ? turnText() : t.game.prompt.misfit(tile, openNumbers(round));
  const awardsOf = placeScores && countOfEnds(round) ? (move: Placement) => awardsFor(round, move) : undefined;
  const scoreOf = awardsOf && ((move: Placement) => pointsOf(awardsOf(move)));
  const picking = usePicking(
    round,
    layout,
    (move) => session.play(round, move),
    (tile) => speak(whyNot(tile)),
    { ...mode, scoreOf },
  );

  const asking = useAsking(round, picking);
  const noted = asking.hint ? asking.answer?.tiles : undefined;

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
    scores: () =>
      speak(
        ...range(rules.players).map((seat) =>
          describeSeat(t, players, round, seat, mode.notation.say(t, rules, at(scores, sideOf(rules, seat)))),
        ),
      ),
    last: () => speak(describeMoves(t, players, round, -round.rules.players).join(' ') || t.game.log.empty),
  });

  function promptText(): string {
    if (round.result) return '';
    if (picking.misfit && !wait) return whyNot(picking.misfit);
    return picking.places.length > 1 ? t.game.prompt.choosePlace : turnText();
  }

  return (
    <>
      {stage === 'play' && <Seats round={round} players={players} scores={scores} />}
      <Table
        layout={layout}
        places={picking.places}
        lit={picking.lit}
        awardsOf={awardsOf}
        showEnds={!round.result}
        endsAs={mode.showsEndFaces ? 'faces' : 'dots'}
        news={round.result ? undefined : { rules, turns: turnsSincePlayer(round) }}
        noted={noted}
        end={round.result?.end}
        isLanding={beat === 'landing'}
        toppling={beat === 'cheering' && moment?.outcome === 'won' ? round.chain : undefined}
        tileScale={mode.tileScale}
        originOf={picking.originOf}
        onPress={picking.press}
      />
      {stage === 'play' ? (
        <>
          {voidHands.length > 0 && <VoidHands hands={voidHands} players={players} />}
          <Glance round={round} onPile={wait?.kind === 'draw' ? makeWait : undefined}>
            {mode.notation.Track && <mode.notation.Track round={round} scores={scores} />}
            {mode.hasSheets && work !== 'own' && (
              <b className="tag" data-part="not-counted">
                {t.game.notCounted(t.matches.work[work])}
              </b>
            )}
          </Glance>
          <SeatBadge round={round} players={players} seat={HUMAN} scores={scores} />
          <Advice round={round} players={players} picking={picking} asking={asking} isOffered={mode.hasHints && !wait}>
            <Prompt text={promptText()} wait={wait} isOnTurn={isOnTurn} onWait={makeWait} />
          </Advice>
          <Hand round={round} order={order} picking={picking} highlight={highlight} noted={noted} />
          <IconButton
            className={frameStyles.sort}
            data-part="sort"
            icon={ArrowDownWideNarrow}
            label={t.game.hand.sort}
            onClick={order.sort}
          />
          {(tracker || beside) && (
            <div className={styles.dock} data-part="dock">
              <Suspense>
                {beside}
                {tracker && <Tracker round={round} players={players} />}
              </Suspense>
            </div>
          )}
          {mode.Pointer && isOnTurn && (
            <mode.Pointer
              key={[round.history.length, picking.picked, picking.misfit].join()}
              isSoon={Boolean(picking.misfit ?? picking.picked)}
            />
          )}
        </>
      ) : (
        panel
      )}
    </>
  );
}
