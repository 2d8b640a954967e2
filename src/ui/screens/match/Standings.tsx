import { ChartLine, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { at, lowestWins, range, scoresOf, seatsOf } from '../../../engine';
import { ladderWinOf, levelAbove } from '../../../progress/ladder';
import type { SavedMatch } from '../../../storage/entry';
import { summarise } from '../../../storage/summary';
import { classes } from '../../kit/classes';
import { Button, LinkButton } from '../../kit/controls';
import { Avatar } from '../../players/Avatar';
import type { Players } from '../../players/players';
import { Finale } from '../../round/Finale';
import type { Moment } from '../../round/outcome';
import { Score } from '../../round/Score';
import { describeWinners } from '../../round/words';
import { useApp } from '../../services/app';
import { useMessages } from '../../services/messages';
import { matchPath, replaceWith, reviewPath } from '../../services/navigation';
import { LadderNote, NextOpponent } from './NextOpponent';
import standingsStyles from '../../round/standings.module.css';
import summaryStyles from '../../round/summary.module.css';

interface StandingsProps {
  readonly saved: SavedMatch;
  readonly moment: Moment;
  readonly players: Players;
}

export function Standings({ saved, moment, players }: StandingsProps): ReactElement {
  const t = useMessages();
  const { newMatches } = useApp();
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
        onPress={async () => replaceWith(matchPath(await newMatches.rematch(saved)))}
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
      <ol className={classes(standingsStyles.ranking, sides.length > 3 && standingsStyles.many)}>
        {ranked.map((side) => (
          <li
            key={side}
            className={classes(
              summaryStyles.sideSum,
              summaryStyles.sideHead,
              moment.winners.includes(side) && summaryStyles.won,
            )}
            data-part="side"
          >
            {seatsOf(rules, side).map((seat) => (
              <Avatar key={seat} rules={rules} seat={seat} />
            ))}
            <bdi>{players.side(side).name}</bdi>
            <span className={summaryStyles.sidePoints} data-part="side-points">
              <Score rules={rules} score={at(scores, side)} />
            </span>
          </li>
        ))}
      </ol>
      {win && <LadderNote win={win} />}
    </Finale>
  );
}
