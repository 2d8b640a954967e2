import type { ReactElement } from 'react';
import { PARTNER, type Level } from '../../../engine';
import { ladderSetup, levelAbove, type LadderWin } from '../../../progress/ladder';
import { ladderPartner } from '../../../progress/partners';
import type { SavedMatch } from '../../../storage/entry';
import { Button } from '../../kit/controls';
import { levelName } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { useApp, useMessages, useSettings } from '../../services/app';
import { matchPath, replaceWith } from '../../services/navigation';

/** What a win did on the ladder. */
export function LadderNote({ win }: { win: LadderWin }): ReactElement {
  const t = useMessages();
  const words = t.opponents;
  if ('why' in win) return <p className="soft">{words.noMark[win.why]}</p>;
  const beaten = words.beaten(levelName(t, win.beaten));
  return (
    <p>{[beaten, win.isCrown && words.crown, !levelAbove([win.beaten]) && words.top].filter(Boolean).join(' ')}</p>
  );
}

/** The way to the rung above the one that was beaten. */
export function NextOpponent({ saved, next }: { saved: SavedMatch; next: Level }): ReactElement {
  const t = useMessages();
  const { newMatches } = useApp();
  // A partner of the beaten family climbs along. One that the player picked from further down stays.
  const partner = saved.details.levels[PARTNER];
  const picked =
    useSettings((settings) => settings.partner) ?? (partner && levelAbove([partner]) !== next ? partner : null);
  const setup = ladderSetup(saved.match.rules, next, ladderPartner(picked, next));
  return (
    <Button
      primary
      data-action="next-opponent"
      onPress={async () => replaceWith(matchPath(await newMatches.startOnLadder(setup)))}
    >
      <Portrait level={next} />
      <span>{t.opponents.next(levelName(t, next))}</span>
    </Button>
  );
}
