import { GraduationCap, Play as PlayIcon } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { at } from '../../engine';
import { opponentName } from '../../store/families';
import { FIRST_STEPS, startMatch, unstoredMatch } from '../../store/new-match';
import { changeProgress } from '../../store/preferences';
import { closeMatch, openLesson, useSession, type SavedMatch } from '../../store/session';
import { GameFrame } from '../play/GameFrame';
import { Play } from '../play/Play';
import { oncePerTap } from '../parts/repeat-guard';
import { RoundSummary } from '../play/RoundSummary';
import { CastContext, useCast } from '../parts/cast';
import { Button } from '../parts/controls';
import { Domino } from '../parts/Domino';
import { useMessages } from '../parts/messages';
import { goBack, matchPath, replaceWith } from '../parts/navigation';
import { Page } from '../parts/Page';
import { playersOf } from '../parts/players';
import { Sentence } from '../parts/Sentence';
import { useOnce } from '../parts/useOnce';
import { guidance, lessonMatch } from './lesson';
import { keepPlace, keptPlace } from './place';
import './learn.css';

/** The one who is met again in the first match. */
const OPPONENT = at(FIRST_STEPS.levels, 0);

function leave(): void {
  changeProgress({ guideSeen: true });
  goBack();
}

function Lesson({ saved }: { saved: SavedMatch }): ReactElement {
  const { match, details } = saved;
  const t = useMessages();
  const players = useMemo(() => playersOf(t, match.rules, details.names), [t, match.rules, details.names]);
  const round = at(match.rounds, -1);
  useEffect(() => keepPlace(round), [round]);
  const playOn = useOnce(async () => replaceWith(matchPath(await startMatch(FIRST_STEPS))));
  const summary = round.result && (
    <RoundSummary round={round} result={round.result} players={players}>
      <Button primary data-action="continue" onClick={oncePerTap(playOn)}>
        {t.guide.playOn}
      </Button>
    </RoundSummary>
  );
  return (
    <CastContext value={useCast(details, round)}>
      <aside className="guide" aria-label={t.guide.title}>
        <GraduationCap />
        <p aria-live="polite" aria-atomic>
          <Sentence>{guidance(t, round, players.seat(1).name)}</Sentence>
        </p>
        <Button data-action="back" onClick={leave}>
          {round.result ? t.app.close : t.guide.skip}
        </Button>
      </aside>
      <GameFrame shown={saved} title={t.guide.title} players={players} className="lesson">
        <Play round={round} players={players} ending={summary} />
      </GameFrame>
    </CastContext>
  );
}

export default function LearnScreen(): ReactElement | null {
  const t = useMessages();
  const [hasBegun, setBegun] = useState(() => keptPlace() !== null);
  const saved = useSession((session) => session.saved);

  useEffect(() => {
    if (!hasBegun) return;
    openLesson(unstoredMatch(lessonMatch(keptPlace() ?? []), { levels: [null, OPPONENT] }));
    return closeMatch;
  }, [hasBegun]);

  if (hasBegun) return saved && <Lesson saved={saved} />;
  return (
    <Page title={t.guide.title}>
      <div className="card stack welcome">
        <div className="welcome-tiles">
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
        <Button onClick={leave}>{t.guide.skip}</Button>
      </div>
    </Page>
  );
}
