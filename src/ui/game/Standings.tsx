import { ChartLine, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { at, lowestWins, range, scoresOf, seatsOf } from '../../engine';
import { ladderWinOf, levelAbove, summarise } from '../../store/ladder';
import { rematch } from '../../store/new-match';
import type { SavedMatch } from '../../store/session';
import { Avatar } from '../parts/Avatar';
import { classes } from '../parts/classes';
import { Button, LinkButton } from '../parts/controls';
import { useMessages } from '../parts/messages';
import { matchPath, reviewPath, replaceWith } from '../parts/navigation';
import type { Players } from '../parts/players';
import { oncePerTap } from '../parts/repeat-guard';
import { Finale } from '../play/Finale';
import type { Moment } from '../play/outcome';
import { Score } from '../table/Score';
import { describeWinners } from '../table/words';
import { LadderNote, NextOpponent } from './NextOpponent';

interface StandingsProps {
  readonly saved: SavedMatch;
  readonly moment: Moment;
  readonly players: Players;
}

export function Standings({ saved, moment, players }: StandingsProps): ReactElement {
  const t = useMessages();
  const { rules } = saved.match;
  const scores = scoresOf(saved.match);
  const sides = range(scores.length);
  const ranked = sides.toSorted((a, b) => (at(scores, a) - at(scores, b)) * (lowestWins(rules) ? 1 : -1));
  const summary = summarise(saved);
  const win = summary && ladderWinOf(summary);
  const next = win && 'beaten' in win ? levelAbove([win.beaten]) : null;

  const actions = (
    <>
      {next && <NextOpponent saved={saved} next={next} />}
      <Button
        primary={!next}
        icon={RotateCcw}
        data-action="rematch"
        onClick={oncePerTap(async () => replaceWith(matchPath(await rematch(saved))))}
      >
        {t.game.standings.rematch}
      </Button>
      <LinkButton to={reviewPath(saved.id)} icon={ChartLine}>
        {t.game.review}
      </LinkButton>
    </>
  );
  return (
    <Finale rules={rules} moment={moment} headline={describeWinners(t, players, moment.winners)} actions={actions}>
      <ol className={classes('ranking', sides.length > 3 && 'many')}>
        {ranked.map((side) => (
          <li key={side} className={classes('side-sum side-head', moment.winners.includes(side) && 'won')}>
            {seatsOf(rules, side).map((seat) => (
              <Avatar key={seat} rules={rules} seat={seat} />
            ))}
            <bdi>{players.side(side).name}</bdi>
            <span className="side-points">
              <Score rules={rules} score={at(scores, side)} />
            </span>
          </li>
        ))}
      </ol>
      {win && <LadderNote win={win} />}
    </Finale>
  );
}
