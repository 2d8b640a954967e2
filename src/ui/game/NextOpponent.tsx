import type { ReactElement } from 'react';
import { PARTNER, type Level } from '../../engine';
import { opponentName } from '../../store/families';
import { ladderSetup, levelAbove, type LadderWin } from '../../store/ladder';
import { startMatch } from '../../store/new-match';
import type { SavedMatch } from '../../store/session';
import { Button } from '../parts/controls';
import { useMessages } from '../parts/messages';
import { matchPath, replaceWith } from '../parts/navigation';
import { Portrait } from '../parts/Portrait';
import { oncePerTap } from '../parts/repeat-guard';

/** What a win did on the ladder. */
export function LadderNote({ win }: { win: LadderWin }): ReactElement {
  const words = useMessages().opponents;
  if ('why' in win) return <p className="soft">{words.noMark[win.why]}</p>;
  const beaten = words.beaten(words.the(win.beaten));
  return <p>{levelAbove([win.beaten]) ? beaten : `${beaten} ${words.top}`}</p>;
}

/** The way to the rung above the one that was beaten. */
export function NextOpponent({ saved, next }: { saved: SavedMatch; next: Level }): ReactElement {
  const words = useMessages().opponents;
  // A partner of the beaten family climbs along. One that the player picked from further down stays.
  const partner = saved.details.levels[PARTNER];
  const setup = ladderSetup(saved.match.rules, next, partner && levelAbove([partner]) !== next ? partner : next);
  return (
    <Button
      primary
      className="next-opponent"
      data-action="next-opponent"
      onClick={oncePerTap(async () => replaceWith(matchPath(await startMatch(setup))))}
    >
      <Portrait level={next} />
      <span>{words.next(opponentName(next), words.the(next))}</span>
    </Button>
  );
}
