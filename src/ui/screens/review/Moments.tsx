import { GraduationCap, Play, RotateCcw } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { ideaOf, type Idea } from '../../../coach/ideas';
import { momentsOf, type Choice } from '../../../coach/ledger';
import { applyMove, at, HUMAN, isPlacement, rewind, sortTiles, type Round } from '../../../engine';
import { lessonPath } from '../../../progress/next-step';
import type { SavedMatch } from '../../../storage/entry';
import { Table } from '../../board/Table';
import { TileRow } from '../../coach/TileRow';
import { describeVerdict, nameMove, sentences } from '../../coach/words';
import { pictureLayout } from '../../exercise/picture-layout';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { Paragraph, Sentence } from '../../kit/Sentence';
import { useOnce } from '../../kit/useOnce';
import type { Players } from '../../players/players';
import { useApp, useMessages } from '../../services/app';
import { goTo, matchPath } from '../../services/navigation';
import { GradeLabel } from './Grades';
import coachStyles from '../../coach/coach.module.css';
import styles from './review.module.css';

export interface ChoiceIn extends Choice {
  readonly round: Round;
}

interface Shared {
  readonly saved: SavedMatch;
  readonly players: Players;
  readonly onShow: (choice: ChoiceIn) => void;
}

function IdeaHeading({ idea }: { idea: Idea }): ReactElement {
  const { app, coach } = useMessages();
  const [{ ideas }, { moments }] = [app, coach];
  return (
    <div className={styles.idea}>
      <h3>{ideas[idea]}</h3>
      <a href={`#${lessonPath(idea)}`} aria-label={moments.lessonOn(ideas[idea])}>
        <GraduationCap size={18} />
        <span>{moments.lesson}</span>
      </a>
    </div>
  );
}

/** The picture shows the move that the text argues for, as the newest tile, above the hand that it came from. */
function Moment({ saved, players, choice, onShow }: Shared & { choice: ChoiceIn }): ReactElement {
  const t = useMessages();
  const { newMatches } = useApp();
  const { moments: words, verdict: verdicts, review } = t.coach;
  const { round, index, verdict } = choice;
  const before = useMemo(() => rewind(round, index), [round, index]);
  const layout = useMemo(() => pictureLayout(applyMove(before, verdict.move)), [before, verdict.move]);
  const hand = sortTiles(at(before.hands, HUMAN));
  const played = at(round.history, index).move;
  const idea = ideaOf(verdict.reason);
  // A record does not say which moves a hint gave, so none in such a match is called the player's.
  const isOwnFind = !verdict.better && !saved.details.assisted;
  const retry = useOnce(async () => goTo(matchPath(await newMatches.retryFrom(saved, round.index, index))));
  const text = sentences(
    isPlacement(played) && words.played(nameMove(t, played)),
    describeVerdict({ t, players, rules: round.rules }, verdict),
  );

  return (
    <li className={classes('card', styles.moment)}>
      <p className={styles.reading}>
        <GradeLabel grade={verdict.grade} text={isOwnFind ? words.found : verdicts.grades[verdict.grade]} />{' '}
        <span>{words.where(round.index + 1, index + 1)}</span>
      </p>
      <div className={styles.picture}>
        {verdict.better && <small className="soft">{words.pictured}</small>}
        <div role="img" aria-label={words.picture(nameMove(t, verdict.move))}>
          <div inert>
            <Table layout={layout} />
          </div>
        </div>
        <TileRow tiles={hand} marked={verdict.move.tile} label={review.hand(players.seat(HUMAN).name, hand)} />
      </div>
      <div className={coachStyles.section} data-part="coach-section">
        {idea && <IdeaHeading idea={idea} />}
        <Paragraph>{text}</Paragraph>
        <div className="row fill">
          <Button icon={Play} onClick={() => onShow(choice)}>
            {words.show}
          </Button>
          {verdict.better && (
            <Button primary icon={RotateCcw} onClick={retry}>
              {verdicts.retry}
            </Button>
          )}
        </div>
      </div>
    </li>
  );
}

/** Stands in for the moments until the coach has found one. */
export function FirstVerdict({ round, index, verdict }: ChoiceIn): ReactElement {
  const t = useMessages();
  const { move } = at(round.history, index);
  return (
    <p className="card" data-part="first-verdict">
      <GradeLabel grade={verdict.grade} text={t.coach.verdict.grades[verdict.grade]} />{' '}
      {isPlacement(move) && <Sentence>{t.coach.moments.played(nameMove(t, move))}</Sentence>}
    </p>
  );
}

export function Moments({ choices, ...shared }: Shared & { choices: readonly ChoiceIn[] }): ReactElement {
  const { moments: words, verdict } = useMessages().coach;
  const moments = momentsOf(choices);
  return (
    <section className="stack">
      <h2>{words.title}</h2>
      {moments.length === 0 ? (
        <p className="card">{choices.length > 0 ? words.none : verdict.none}</p>
      ) : (
        <ol className={classes('stack', styles.moments)}>
          {moments.map((choice) => (
            <Moment key={`${choice.round.index} ${choice.index}`} choice={choice} {...shared} />
          ))}
        </ol>
      )}
    </section>
  );
}
