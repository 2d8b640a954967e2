import { ChartLine, House } from 'lucide-react';
import { lazy, memo, useEffect, useMemo, type ReactElement } from 'react';
import { isAtRoundLimit, matchWinners, MAX_ROUNDS, scoresInStars } from '../../../engine';
import { isWatched } from '../../../progress/own-work';
import type { SavedMatch } from '../../../storage/entry';
import { Button, LinkButton } from '../../kit/controls';
import { CastContext, useCast } from '../../players/cast';
import { gameName, playersOf } from '../../players/players';
import { GameFrame } from '../../round/GameFrame';
import { GoOn } from '../../round/GoOn';
import { momentOfMatch } from '../../round/outcome';
import { Play } from '../../round/Play';
import { RoundSummary } from '../../round/RoundSummary';
import { MatchTrouble } from '../../saved/MatchTrouble';
import { useApp, useSession, useSettings } from '../../services/app';
import { useMessages } from '../../services/messages';
import { goHome, reviewPath } from '../../services/navigation';
import { useIsRoomy } from '../../services/viewport';
import { BeforeTheDeal } from './BeforeTheDeal';
import { useDealtSeats, useScores, useShownMatch } from './scene-changes';
import { Standings } from './Standings';
import { TopBar } from './TopBar';

const OpenSheet = lazy(() => import('./OpenSheet'));

const Scene = memo(function Scene({ saved }: { saved: SavedMatch }): ReactElement {
  const t = useMessages();
  const { match, details } = saved;
  const watches = isWatched(saved);
  const players = useMemo(
    () => playersOf(t, match.rules, details.names, watches),
    [t, match.rules, details.names, watches],
  );
  const title = useMemo(() => gameName(t, match.rules), [t, match.rules]);
  const showsStandings = useSession((session) => session.standings);
  const round = match.rounds.at(-1);
  const dealtSeats = useDealtSeats(round);
  const winners = matchWinners(match);
  const scores = useScores(match);
  const finale = showsStandings && winners ? momentOfMatch(match.rules, winners) : null;
  const standings = finale && <Standings saved={saved} moment={finale} players={players} />;
  const isRoomy = useIsRoomy();
  const keepsSheetOpen = useSettings((settings) => settings.scoreSheet) && isRoomy && !scoresInStars(match.rules);
  const isStopped = isAtRoundLimit(match);
  const summary = round?.result && (
    <RoundSummary
      round={round}
      result={round.result}
      players={players}
      stop={isStopped ? t.matches.roundLimit(MAX_ROUNDS) : undefined}
    >
      <LinkButton to={reviewPath(saved.id, round.index)} icon={ChartLine}>
        {t.game.review}
      </LinkButton>
      {isStopped ? (
        <Button primary icon={House} data-focus onPress={goHome}>
          {t.app.home}
        </Button>
      ) : (
        <GoOn label={winners ? t.game.summary.toStandings : t.game.summary.next} />
      )}
    </RoundSummary>
  );

  return (
    <GameFrame
      shown={saved}
      isDealing={dealtSeats < match.rules.players}
      finale={finale}
      title={title}
      players={players}
    >
      <TopBar
        rules={match.rules}
        round={Math.max(1, match.rounds.length)}
        scores={scores}
        isAssisted={details.assisted}
        players={players}
      />
      {round ? (
        <Play
          key={round.index}
          round={round}
          players={players}
          ending={standings || summary}
          dealtSeats={dealtSeats}
          beside={keepsSheetOpen && <OpenSheet match={match} players={players} />}
        />
      ) : (
        <BeforeTheDeal saved={saved} players={players} />
      )}
    </GameFrame>
  );
});

function OpenMatch({ saved }: { saved: SavedMatch }): ReactElement {
  const shown = useShownMatch(saved);
  const showsStandings = useSession((session) => session.standings);
  const cast = useCast(shown.details, shown.match.rounds.at(-1), showsStandings ? matchWinners(shown.match) : null);
  return (
    <CastContext value={cast}>
      <Scene saved={shown} />
    </CastContext>
  );
}

export function MatchScreen({ id }: { id: string }): ReactElement | null {
  const { session } = useApp();
  const saved = useSession((session) => session.saved);
  const trouble = useSession((session) => session.trouble);

  useEffect(() => {
    void session.openMatch(id);
    return session.closeMatch;
  }, [id]);

  if (trouble) return <MatchTrouble trouble={trouble} />;
  return saved?.id === id ? <OpenMatch saved={saved} /> : null;
}
