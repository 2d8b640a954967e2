import { GraduationCap, Play as PlayIcon } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { at } from '../../../engine';
import { opponentName } from '../../../progress/families';
import { FIRST_STEPS } from '../../../state/new-match';
import type { Preferences } from '../../../state/preferences';
import type { SavedMatch } from '../../../storage/entry';
import { Domino } from '../../board/Domino';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { Sentence } from '../../kit/Sentence';
import { useOnce } from '../../kit/useOnce';
import { CastContext, useCast } from '../../players/cast';
import { playersOf } from '../../players/players';
import { GameFrame } from '../../round/GameFrame';
import { Play } from '../../round/Play';
import { RoundSummary } from '../../round/RoundSummary';
import { useApp, useSession } from '../../services/app';
import { useMessages } from '../../services/messages';
import { goBack, matchPath, replaceWith } from '../../services/navigation';
import { guidance, lessonMatch } from './lesson';
import { keepPlace, keptPlace } from './place';
import styles from './guide.module.css';

/** The one who is met again in the first match. */
const OPPONENT = at(FIRST_STEPS.levels, 0);

function leave({ changeProgress }: Preferences): void {
  changeProgress({ guideSeen: true });
  goBack();
}

function Lesson({ saved }: { saved: SavedMatch }): ReactElement {
  const { newMatches, preferences } = useApp();
  const { match, details } = saved;
  const t = useMessages();
  const players = useMemo(() => playersOf(t, match.rules, details.names), [t, match.rules, details.names]);
  const round = at(match.rounds, -1);
  useEffect(() => keepPlace(round), [round]);
  const playOn = useOnce(async () => replaceWith(matchPath(await newMatches.startMatch(FIRST_STEPS))));
  const summary = round.result && (
    <RoundSummary round={round} result={round.result} players={players}>
      <Button primary data-action="continue" onPress={playOn}>
        {t.guide.playOn}
      </Button>
    </RoundSummary>
  );
  return (
    <CastContext value={useCast(details, round)}>
      <aside className={styles.guide} aria-label={t.guide.title}>
        <GraduationCap />
        <p aria-live="polite" aria-atomic>
          <Sentence>{guidance(t, round, players.seat(1).name)}</Sentence>
        </p>
        <Button data-action="back" onClick={() => leave(preferences)}>
          {round.result ? t.app.close : t.guide.skip}
        </Button>
      </aside>
      <GameFrame shown={saved} title={t.guide.title} players={players} look="guide">
        <Play round={round} players={players} ending={summary} />
      </GameFrame>
    </CastContext>
  );
}

export default function LearnScreen(): ReactElement | null {
  const t = useMessages();
  const { session, newMatches, preferences } = useApp();
  const [hasBegun, setBegun] = useState(() => keptPlace() !== null);
  const saved = useSession((session) => session.saved);

  useEffect(() => {
    if (!hasBegun) return;
    session.openLesson(newMatches.unstoredMatch(lessonMatch(keptPlace() ?? []), { levels: [null, OPPONENT] }));
    return session.closeMatch;
  }, [hasBegun]);

  if (hasBegun) return saved && <Lesson saved={saved} />;
  return (
    <Page title={t.guide.title}>
      <div className={classes('card stack', styles.welcome)}>
        <div className={styles.welcomeTiles}>
          <Domino first={6} second={5} upright={false} picture />
          <Domino first={5} second={3} upright={false} picture />
          <Domino first={3} second={3} upright picture />
        </div>
        <p>{t.guide.welcome(opponentName(OPPONENT))}</p>
        <p className="soft">{t.guide.pips}</p>
        <p className="soft">{t.guide.starts}</p>
        <Button primary className="large" icon={PlayIcon} onClick={() => setBegun(true)}>
          {t.guide.begin}
        </Button>
        <Button onClick={() => leave(preferences)}>{t.guide.skip}</Button>
      </div>
    </Page>
  );
}
