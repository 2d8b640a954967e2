import { House } from 'lucide-react';
import { lazy, Suspense, useEffect, useMemo, type ReactElement } from 'react';
import { HUMAN, isAtRoundLimit, matchWinners, MAX_ROUNDS } from '../../../engine';
import type { Scene } from '../../../scene/scene';
import { Button, LinkButton } from '../../kit/controls';
import { gameName, type Players } from '../../players/players';
import { usePlayers } from '../../players/usePlayers';
import { Game } from '../../round/Game';
import { GoOn } from '../../round/GoOn';
import { RoundSummary } from '../../round/RoundSummary';
import { MatchTrouble } from '../../saved/MatchTrouble';
import { useApp, useMessages, useScene, useSession, useSettings } from '../../services/app';
import { goHome, reviewPath } from '../../services/navigation';
import { useIsRoomy } from '../../services/viewport';
import { BeforeTheDeal } from './BeforeTheDeal';
import { modeOf } from './modes';
import { TopBar } from './TopBar';

const AskPartner = lazy(() => import('../../coach/AskPartner'));
const OpenSheet = lazy(() => import('./OpenSheet'));

function Summary({ scene, players }: { scene: Scene; players: Players }): ReactElement {
  const t = useMessages();
  const { id, match } = scene.saved;
  const isStopped = isAtRoundLimit(match);
  const partner = scene.round && match.rules.teams && players.seat(HUMAN).you && (
    <Suspense>
      <AskPartner saved={scene.saved} round={scene.round} players={players} />
    </Suspense>
  );
  return (
    <RoundSummary
      aside={partner}
      scene={scene}
      players={players}
      stop={isStopped ? t.matches.roundLimit(MAX_ROUNDS) : undefined}
    >
      <LinkButton to={reviewPath(id, scene.round?.index)}>{t.game.review}</LinkButton>
      {isStopped ? (
        <Button primary icon={House} data-focus onPress={goHome}>
          {t.app.home}
        </Button>
      ) : (
        <GoOn label={matchWinners(match) ? t.game.summary.toStandings : t.game.summary.next} />
      )}
    </RoundSummary>
  );
}

function OpenMatch({ scene }: { scene: Scene }): ReactElement {
  const t = useMessages();
  const { saved, stage, moment } = scene;
  const { rules, rounds } = saved.match;
  const players = usePlayers(saved);
  const [mode, title] = useMemo(() => [modeOf(rules), gameName(t, rules)] as const, [t, rules]);
  const { scoreSheet } = { ...useSettings(), ...mode.settings };
  const beside = useIsRoomy() && scoreSheet && <OpenSheet match={scene.written} players={players} />;
  const panels = {
    recall: (
      <BeforeTheDeal>
        <mode.Recall saved={saved} players={players} />
      </BeforeTheDeal>
    ),
    play: null,
    summary: <Summary scene={scene} players={players} />,
    standings: moment && <mode.Standings saved={saved} moment={moment} players={players} />,
  };
  return (
    <Game scene={scene} mode={mode} title={title} players={players} panel={panels[stage]} beside={beside}>
      <TopBar
        rules={rules}
        round={Math.max(1, rounds.length)}
        scores={scene.scores}
        isAssisted={saved.details.assisted}
        players={players}
      />
    </Game>
  );
}

export function MatchScreen({ id }: { id: string }): ReactElement | null {
  const { session } = useApp();
  const scene = useScene();
  const trouble = useSession((now) => now.trouble);

  useEffect(() => {
    void session.openMatch(id);
    return session.closeMatch;
  }, [session, id]);

  if (trouble) return <MatchTrouble trouble={trouble} />;
  return scene?.saved.id === id ? <OpenMatch scene={scene} /> : null;
}
