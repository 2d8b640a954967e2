import { ChartLine, House, RotateCcw, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { at, lowestWins, range, scoresOf, seatsOf, type Side } from '../../engine';
import { ladderWinOf, summarise } from '../../store/ladder';
import { rematch } from '../../store/new-match';
import type { SavedMatch } from '../../store/session';
import { Avatar } from '../parts/Avatar';
import { classes } from '../parts/classes';
import { Button, LinkButton } from '../parts/controls';
import { useMessages } from '../parts/messages';
import { goHome, matchPath, reviewPath, replaceWith } from '../parts/navigation';
import type { Players } from '../parts/players';
import { oncePerTap } from '../parts/repeat-guard';
import { Score } from '../table/Score';
import { describeWinners } from '../table/words';
import { NextOpponent } from './NextOpponent';
import { ScoreSheet } from './ScoreSheet';

interface StandingsProps {
  readonly saved: SavedMatch;
  readonly winners: readonly Side[];
  readonly players: Players;
}

export function Standings({ saved, winners, players }: StandingsProps): ReactElement {
  const t = useMessages();
  const { rules } = saved.match;
  const words = t.game.standings;
  const scores = scoresOf(saved.match);
  const sides = range(scores.length);
  const ranked = sides.toSorted((a, b) => (at(scores, a) - at(scores, b)) * (lowestWins(rules) ? 1 : -1));
  const summary = summarise(saved);
  const win = summary && ladderWinOf(summary);
  const offersNext = win && 'beaten' in win && win.beaten !== 'master';
  const avatarsOf = (side: Side): ReactElement[] =>
    seatsOf(rules, side).map((seat) => <Avatar key={seat} rules={rules} seat={seat} />);

  return (
    <section className="panel standings stack" aria-label={words.label}>
      {/* The focus rests here, not on Rematch: a second Enter on the summary's button must not start a new match. */}
      <h2 tabIndex={-1} data-focus>
        <Trophy size={40} />
        <span>{describeWinners(t, players, winners)}</span>
      </h2>
      <ol className="stack ranking">
        {ranked.map((side) => (
          <li key={side} className={classes('side-sum side-head', winners.includes(side) && 'won')}>
            {avatarsOf(side)}
            <bdi>{players.side(side).name}</bdi>
            <span className="side-points">
              <Score rules={rules} score={at(scores, side)} />
            </span>
          </li>
        ))}
      </ol>
      {win && <NextOpponent saved={saved} win={win} />}
      <div className="row fill">
        <Button
          primary={!offersNext}
          icon={RotateCcw}
          onClick={oncePerTap(async () => replaceWith(matchPath(await rematch(saved))))}
        >
          {words.rematch}
        </Button>
        <LinkButton to={reviewPath(saved.id)} icon={ChartLine}>
          {t.game.review}
        </LinkButton>
        <Button icon={House} onClick={oncePerTap(goHome)}>
          {t.app.home}
        </Button>
      </div>
      <ScoreSheet match={saved.match} players={players} />
    </section>
  );
}
