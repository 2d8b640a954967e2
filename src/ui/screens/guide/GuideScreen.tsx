import { GraduationCap, Play as PlayIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { at } from '../../../engine';
import type { Scene } from '../../../scene/scene';
import { FIRST_STEPS } from '../../../state/new-match';
import type { Preferences } from '../../../state/preferences';
import { Domino } from '../../board/Domino';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { Paragraph } from '../../kit/Sentence';
import { useOnce } from '../../kit/useOnce';
import { usePlayers } from '../../players/usePlayers';
import { firstName } from '../../players/players';
import { Game } from '../../round/Game';
import { PLAIN_MATCH, type Mode } from '../../round/mode';
import { RoundSummary } from '../../round/RoundSummary';
import { useMatchApart } from '../../round/useMatchApart';
import { useApp, useMessages } from '../../services/app';
import { goBack, matchPath, replaceWith } from '../../services/navigation';
import { guidance, guidedMatch } from './guided-round';
import { keepPlace, keptPlace } from './place';
import styles from './guide.module.css';

/** The one who is met again in the first match. */
const OPPONENT = at(FIRST_STEPS.levels, 0);

function leave({ changeProgress }: Preferences): void {
  changeProgress({ guideSeen: true });
  goBack();
}

/** It teaches drawing and choosing a place, so the player does both, even where all places give one game. */
const GUIDE: Mode = {
  ...PLAIN_MATCH,
  look: 'guide',
  settings: { pace: 'relaxed', autoDraw: false, tracker: false },
  milestone: 'guideSeen',
  offersAll: true,
  hasHints: false,
  hasSheets: false,
  keep: ({ match }) => keepPlace(at(match.rounds, 0)),
};

function GuidedRound({ scene }: { scene: Scene }): ReactElement {
  const t = useMessages();
  const { newMatches, preferences } = useApp();
  const players = usePlayers(scene.saved);
  const round = at(scene.saved.match.rounds, 0);
  const playOn = useOnce(async () => replaceWith(matchPath(await newMatches.startMatch(FIRST_STEPS))));
  const summary = (
    <RoundSummary scene={scene} players={players}>
      <Button primary data-action="continue" onPress={playOn}>
        {t.guide.playOn}
      </Button>
    </RoundSummary>
  );
  return (
    <>
      <aside className={styles.guide} aria-label={t.guide.title}>
        <GraduationCap />
        <Paragraph aria-live="polite" aria-atomic>
          {guidance(t, round, players.seat(1).name)}
        </Paragraph>
        <Button data-action="back" onClick={() => leave(preferences)}>
          {round.result ? t.app.close : t.guide.skip}
        </Button>
      </aside>
      <Game scene={scene} mode={GUIDE} title={t.guide.title} players={players} panel={summary} />
    </>
  );
}

function Begun(): ReactElement | null {
  const { newMatches } = useApp();
  const scene = useMatchApart(() => [
    newMatches.unstoredMatch(guidedMatch(keptPlace() ?? []), { levels: [null, OPPONENT] }),
    GUIDE,
  ]);
  return scene && <GuidedRound scene={scene} />;
}

export default function GuideScreen(): ReactElement {
  const t = useMessages();
  const { preferences } = useApp();
  const [hasBegun, setBegun] = useState(() => keptPlace() !== null);
  if (hasBegun) return <Begun />;
  return (
    <Page title={t.guide.title}>
      <div className={classes('card stack', styles.welcome)}>
        <div className={styles.welcomeTiles}>
          <Domino first={6} second={5} upright={false} picture />
          <Domino first={5} second={3} upright={false} picture />
          <Domino first={3} second={3} upright picture />
        </div>
        <p>{t.guide.welcome(firstName(t, OPPONENT))}</p>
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
