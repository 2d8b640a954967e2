import { Play, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { HUMAN, range, rulesOf, sideOf } from '../../../engine';
import { setupOfPlay } from '../../../progress/ladder';
import { workIn } from '../../../progress/own-work';
import { castOf } from '../../../scene/cast';
import type { SavedMatch } from '../../../storage/entry';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { useOnce } from '../../kit/useOnce';
import { Avatar } from '../../players/Avatar';
import { CastContext } from '../../players/cast';
import { describeTable, gameName, playersOf } from '../../players/players';
import { describeScore, listSaved } from '../../saved/MatchRow';
import { useApp, useMessages, useProgress, useSettings } from '../../services/app';
import { goTo, matchPath } from '../../services/navigation';
import styles from './home.module.css';

/** Against whom, and at which score, the player's own first. */
export function Continue({ saved }: { saved: SavedMatch }): ReactElement {
  const { id, match, details } = saved;
  const t = useMessages();
  const { rules } = match;
  const players = playersOf(t, rules, details.names);
  const opponents = range(rules.players).filter((seat) => sideOf(rules, seat) !== sideOf(rules, HUMAN));
  const against = t.app.start.against(t.f.and(opponents.map((seat) => players.seat(seat).name)));
  const work = workIn(saved);
  const about = t.f.facts((work === 'retry' || work === 'shared') && t.matches.work[work], against, gameName(t, rules));
  const score = describeScore(t, listSaved(saved));
  return (
    <Button
      primary
      data-action="resume"
      className={classes('way', styles.largeWay)}
      onClick={() => goTo(matchPath(id))}
    >
      <CastContext value={castOf(details)}>
        <Avatar rules={rules} seat={1} />
      </CastContext>
      <b>{t.app.start.continue}</b>{' '}
      <span>
        <span>{`${about}:`}</span> <b className={styles.wayScore}>{score}</b>
      </span>
    </Button>
  );
}

/** Starts the game that the player chose, or else the next bout. The way to another game stands at its side. */
export function PlayAgain({ isFirst }: { isFirst: boolean }): ReactElement {
  const t = useMessages();
  const { newMatches } = useApp();
  const words = t.app.start;
  const setup = setupOfPlay(
    useSettings(),
    useProgress(({ beaten }) => beaten),
  );
  const start = useOnce(async () => goTo(matchPath(await newMatches.startPlay())));
  return (
    <div className={styles.playWay}>
      <Button primary={isFirst} data-action="play" className={classes('way', styles.largeWay)} onClick={start}>
        <Play />
        <b>{words.play}</b> <span>{describeTable(t, rulesOf(setup.options), setup.levels)}</span>
      </Button>
      <a className="button" href="#/setup">
        <SlidersHorizontal size={20} />
        <span>{words.change}</span>
      </a>
    </div>
  );
}
