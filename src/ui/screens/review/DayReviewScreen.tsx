import { useEffect, useState, type ReactElement } from 'react';
import { at, HUMAN, moveKey, rewind, type Level, type Round } from '../../../engine';
import { dateOf, isPlayed, keyOfDeal, type DayDeal } from '../../../progress/days';
import { RIVALS } from '../../../puzzles/daily';
import { castOf } from '../../../scene/cast';
import { matchOfDay, playedByRival } from '../../../state/day-play';
import type { SavedMatch } from '../../../storage/entry';
import { sentences } from '../../coach/words';
import { classes } from '../../kit/classes';
import { OnDay } from '../../kit/OnDay';
import { DeadEnd, Page } from '../../kit/Page';
import { Paragraph } from '../../kit/Sentence';
import { CastContext } from '../../players/cast';
import { firstName, playersOf } from '../../players/players';
import { describeMove } from '../../round/words';
import { useApp, useMessages } from '../../services/app';
import { dailyPath } from '../../services/navigation';
import { Position } from './Position';
import { OpenReview } from './ReviewScreen';
import { Stepper } from './Stepper';
import { endingAt } from './story';
import styles from './review.module.css';

interface ReplayProps {
  /** The player's first try. */
  readonly saved: SavedMatch;
  readonly rival: Level;
}

/** A rival's round, move by move. It opens where the rival and the player parted. */
function Replay({ saved: { match, details }, rival, round }: ReplayProps & { round: Round }): ReactElement {
  const t = useMessages();
  const own = at(match.rounds, 0);
  const moves = round.history.length;
  const parting = own.history.findIndex(({ move }, index) => moveKey(move) !== moveKey(at(round.history, index).move));
  const [step, setStep] = useState(parting < 0 ? moves : parting + 1);
  const names = details.names.with(HUMAN, firstName(t, rival));
  const players = playersOf(t, match.rules, names, true);
  const stops = round.history.flatMap(({ seat }, index) => (seat === HUMAN ? [index + 1] : []));
  const remark = sentences(
    parting >= 0 &&
      step === parting + 1 &&
      t.daily.parted(describeMove(t, playersOf(t, match.rules, details.names), own, parting)),
    parting < 0 && own.result && t.daily.neverParted,
    endingAt(t, players, round, step),
  );
  return (
    <CastContext value={castOf({ ...details, names, levels: details.levels.with(HUMAN, rival) })}>
      <Position position={rewind(round, step)} players={players} shows={() => true} />
      <div className={classes('stack', styles.side)}>
        <div className={styles.controls}>
          <p className={styles.reading}>{t.coach.review.position(step, moves)}</p>
          <Stepper step={step} moves={moves} stops={stops} stopLabels={t.daily.stops} onStep={setStep} />
          <div className={classes('card', styles.caption)} aria-live="polite">
            <Paragraph className={styles.event}>
              {step === 0 ? t.coach.review.dealt : describeMove(t, players, round, step - 1)}
            </Paragraph>
            <Paragraph className="soft">{remark}</Paragraph>
          </div>
        </div>
      </div>
    </CastContext>
  );
}

function RivalPage({ saved, rival, day, game }: ReplayProps & DayDeal): ReactElement {
  const t = useMessages();
  const app = useApp();
  // Undefined while the rival plays.
  const [round, setRound] = useState<Round | null>();
  useEffect(() => void playedByRival(app, { day, game }, rival).then(setRound), [app, day, game, rival]);
  return (
    <Page
      className={classes(styles.review, styles.replay)}
      title={t.daily.replayOf(firstName(t, rival))}
      parent={dailyPath(dateOf(day), game)}
    >
      {round ? (
        <Replay {...{ saved, rival, round }} />
      ) : (
        <p role="status">{round === null ? t.daily.noRivals : t.game.thinking}</p>
      )}
    </Page>
  );
}

function DayReview({ deal, rival }: { deal: DayDeal; rival: Level | undefined }): ReactElement {
  const t = useMessages();
  const app = useApp();
  const [saved] = useState(() => ({ ...matchOfDay(app, deal, app.days.movesOf(deal)), id: keyOfDeal(deal) }));
  const table = dailyPath(dateOf(deal.day), deal.game);
  // Any earlier, a replay would show the tiles of a try that still counts.
  if (rival && isPlayed(app.days.daysStore.getState(), deal))
    return <RivalPage saved={saved} rival={rival} {...deal} />;
  if (saved.match.rounds[0]?.result) return <OpenReview saved={saved} asked={0} apartAt={table} />;
  const { title, nothingYet, toMatch } = t.coach.review;
  return <DeadEnd title={title} why={nothingYet} to={table} label={toMatch} />;
}

/** The review of the player's first try at a day's deal or, with `rival`, the replay of that bot's. */
export default function DayReviewScreen({
  date,
  game,
  rival,
}: Record<'date' | 'game' | 'rival', string | undefined>): ReactElement {
  return (
    <OnDay date={date} game={game}>
      {(day, _, named) => <DayReview deal={{ day, game: named }} rival={RIVALS.find((level) => level === rival)} />}
    </OnDay>
  );
}
