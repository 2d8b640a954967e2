import { ChartLine, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { at, lowestWins, range, scoresOf } from '../../../engine';
import { ladderWinOf, levelAbove } from '../../../progress/ladder';
import type { Moment } from '../../../scene/moment';
import type { SavedMatch } from '../../../storage/entry';
import { summarise } from '../../../storage/summary';
import { Button, LinkButton } from '../../kit/controls';
import type { Players } from '../../players/players';
import { Finale } from '../../round/Finale';
import { useMode } from '../../round/mode';
import { Score } from '../../round/Score';
import { SideName, SideRow, Sides } from '../../round/SideRow';
import { describeWinners } from '../../round/words';
import { useApp, useMessages } from '../../services/app';
import { matchPath, replaceWith, reviewPath } from '../../services/navigation';
import { LadderNote, NextOpponent } from './NextOpponent';

export interface StandingsProps {
  readonly saved: SavedMatch;
  readonly moment: Moment;
  readonly players: Players;
}

export function Standings({ saved, moment, players }: StandingsProps): ReactElement {
  const t = useMessages();
  const { newMatches } = useApp();
  const { sayLoser } = useMode().notation;
  const { rules } = saved.match;
  const scores = scoresOf(saved.match);
  const sides = range(scores.length);
  const ranked = sides.toSorted((a, b) => (at(scores, a) - at(scores, b)) * (lowestWins(rules) ? 1 : -1));
  const summary = summarise(saved);
  const win = summary && ladderWinOf(summary);
  const next = win && 'beaten' in win ? levelAbove([win.beaten]) : null;
  // A match that came finished has a notice above the table, which says that it does not count.
  const isTold = saved.marks?.shared && !saved.marks.takenOver;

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
      <Sides isMany={sides.length > 3}>
        {ranked.map((side) => (
          <SideRow
            key={side}
            hasWon={moment.winners.includes(side)}
            head={<SideName rules={rules} side={side} players={players} />}
            points={<Score rules={rules} score={at(scores, side)} />}
          />
        ))}
      </Sides>
      {sayLoser && !moment.winners.includes(at(ranked, -1)) && <p>{sayLoser(t, players.side(at(ranked, -1)))}</p>}
      {win && !isTold && <LadderNote win={win} />}
    </Finale>
  );
}
