import { ArrowRight, ChartLine, House } from 'lucide-react';
import { memo, useEffect, useMemo, type ReactElement } from 'react';
import { fingerprintOf } from '../../coach/fingerprint';
import { dealFor, isAtRoundLimit, matchWinners, MAX_ROUNDS, range } from '../../engine';
import { FIRST_STEPS, lastSetup } from '../../store/new-match';
import { closeMatch, goOn, openMatch, useSession, type SavedMatch } from '../../store/session';
import { CastContext, useCast } from '../parts/cast';
import { MatchTrouble } from '../saved/MatchTrouble';
import { Avatar } from '../parts/Avatar';
import { Button, LinkButton } from '../parts/controls';
import { isSameRules } from '../parts/games';
import { KeepTable } from '../parts/KeepTable';
import { useMessages } from '../parts/messages';
import { goHome, matchPath, replaceWith, reviewPath } from '../parts/navigation';
import { describeTable, gameName, playersOf, type Players } from '../parts/players';
import { GameFrame } from '../play/GameFrame';
import { Play } from '../play/Play';
import { oncePerTap } from '../parts/repeat-guard';
import { RoundSummary } from '../play/RoundSummary';
import { RulesRecall } from '../table/RulesRecall';
import { Standings } from './Standings';
import { TopBar } from './TopBar';
import { useFocusKeeper } from '../table/useFocusKeeper';
import { useDealing, useScores, useShownMatch } from './scene-changes';

function GoOn({ label }: { label: string }): ReactElement {
  return (
    <Button primary data-action="continue" onClick={oncePerTap(goOn)}>
      <span>{label}</span>
      <ArrowRight size={18} />
    </Button>
  );
}

function BeforeTheDeal({ saved, players }: { saved: SavedMatch; players: Players }): ReactElement {
  const t = useMessages();
  const { rules } = saved.match;
  const { seed, levels } = saved.details;
  // Rules that a link brought can be kept. The player's own were chosen in the setup, which offers that itself.
  const isFromElsewhere = ![lastSetup(), FIRST_STEPS].some(({ options }) => isSameRules(rules, options));
  useFocusKeeper('');
  return (
    <section className="panel recall" aria-label={t.game.rulesInForce}>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, and keys must reach it */}
      <div className="recall-text stack scrolls" tabIndex={0}>
        <div className="recall-table">
          <h2>{describeTable(t, rules, levels)}</h2>
          <span className="row">
            {range(rules.players).map((seat) => (
              <Avatar key={seat} rules={rules} seat={seat} showsRung />
            ))}
          </span>
        </div>
        {isFromElsewhere && <KeepTable rules={rules} />}
        <RulesRecall rules={rules} players={players} />
        {/* Open hands are for beginners, who find it with the coach if they want it. */}
        {!rules.openHands && (
          <details className="recall-fingerprint">
            <summary>{t.game.fairDeal}</summary>
            <p>
              <code>{fingerprintOf(seed, 0, dealFor(seed, 0, rules))}</code> <span>{t.game.fingerprint}</span>
            </p>
          </details>
        )}
      </div>
      <GoOn label={t.game.deal} />
    </section>
  );
}

const Scene = memo(function Scene({ saved }: { saved: SavedMatch }): ReactElement {
  const t = useMessages();
  const { match, details } = saved;
  const players = useMemo(() => playersOf(t, match.rules, details.names), [t, match.rules, details.names]);
  const title = useMemo(() => gameName(t, match.rules), [t, match.rules]);
  const showsStandings = useSession((session) => session.standings);
  const round = match.rounds.at(-1);
  const isDealing = useDealing(round);
  const winners = matchWinners(match);
  const scores = useScores(match);
  const standings = showsStandings && winners && <Standings saved={saved} winners={winners} players={players} />;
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
        <Button primary icon={House} data-focus onClick={oncePerTap(goHome)}>
          {t.app.home}
        </Button>
      ) : (
        <GoOn label={winners ? t.game.summary.toStandings : t.game.summary.next} />
      )}
    </RoundSummary>
  );
  const stage = standings ? 'standings' : summary ? 'summary' : round ? 'play' : 'recall';

  return (
    <GameFrame shown={isDealing ? null : saved} title={title} stage={stage} players={players}>
      <TopBar
        rules={match.rules}
        round={Math.max(1, match.rounds.length)}
        scores={scores}
        isAssisted={details.assisted}
        players={players}
      />
      {round ? (
        <Play key={round.index} round={round} players={players} ending={standings || summary} isDealing={isDealing} />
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
  const saved = useSession((session) => session.saved);
  const trouble = useSession((session) => session.trouble);

  useEffect(() => {
    void openMatch(id);
    // A match whose entry became unreadable goes on under a new id.
    const stop = useSession.subscribe(({ saved: now }) => now && now.id !== id && replaceWith(matchPath(now.id)));
    return () => {
      stop();
      closeMatch();
    };
  }, [id]);

  if (trouble) return <MatchTrouble trouble={trouble} />;
  return saved?.id === id ? <OpenMatch saved={saved} /> : null;
}
