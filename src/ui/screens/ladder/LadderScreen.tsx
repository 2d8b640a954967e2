import { Check, Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { LEVELS, PRESET_NAMES, presetRules, rulesOf, rungOf, type Level, type PresetName } from '../../../engine';
import { opponentName } from '../../../progress/families';
import { beatenIn, ladderOf, ladderSetup, levelAbove } from '../../../progress/ladder';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { Digits } from '../../kit/Digits';
import { Page } from '../../kit/Page';
import { useOnce } from '../../kit/useOnce';
import { levelName } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { LibraryStatus } from '../../saved/LibraryStatus';
import { useFromLibrary } from '../../saved/useFromLibrary';
import { useAllMessages } from '../../services/all-messages';
import { useApp, useProgress } from '../../services/app';
import { goTo, matchPath } from '../../services/navigation';
import portraitStyles from '../../players/portrait.module.css';
import styles from './ladder.module.css';

const GAMES = PRESET_NAMES.filter((game) => ladderOf(presetRules(game)));

interface RungProps {
  readonly level: Level;
  readonly isBeaten: boolean;
  readonly isNext: boolean;
  readonly onPlay: () => void;
}

function Rung({ level, isBeaten, isNext, onPlay }: RungProps): ReactElement {
  const t = useAllMessages();
  const words = t.ladder;
  return (
    <li>
      <button type="button" className={classes(styles.rung, isNext && styles.next)} data-level={level} onClick={onPlay}>
        <span className={styles.rungFace}>
          <Portrait level={level} />
          <span className={portraitStyles.rungBadge} data-part="rung" aria-hidden>
            <Digits of={rungOf(level)} />
          </span>
        </span>
        <span className={styles.rungText}>
          <b>{t.opponents.who(opponentName(level), t.opponents.the(level))}</b>{' '}
          <span className="soft">{`${levelName(t, level)}. ${words.lines[level]}`}</span>
        </span>{' '}
        <span className={styles.rungState}>
          {isBeaten ? <Check /> : <Play />}
          {(isBeaten || isNext) && <span>{isBeaten ? words.beaten : words.next}</span>}
        </span>
      </button>
    </li>
  );
}

export default function LadderScreen(): ReactElement {
  const t = useAllMessages();
  const { newMatches, library } = useApp();
  const words = t.ladder;
  const [game, setGame] = useState<PresetName>(() => ladderOf(rulesOf(newMatches.lastSetup().options)) ?? 'classic');
  // Reading takes over the marks of matches that were won elsewhere, or with an earlier release.
  const { status } = useFromLibrary(library.loadOverview);
  const marks = useProgress((progress) => progress.beaten);
  const start = useOnce(async (level: Level) =>
    goTo(matchPath(await newMatches.startMatch(ladderSetup(presetRules(game), level)))),
  );
  // While the matches cannot be read, an empty ladder would look like lost marks.
  const beaten = status === 'ready' || marks.length > 0 ? beatenIn(marks, game) : null;
  const next = beaten && levelAbove(beaten);

  return (
    <Page title={t.app.screens.ladder} wide className={styles.ladder}>
      <div className={classes('card stack', styles.game)}>
        <label className="field">
          <span className="label">{words.game}</span>
          <select className="input" value={game} onChange={({ target }) => setGame(target.value as PresetName)}>
            {GAMES.map((each) => (
              <option key={each} value={each}>
                {t.options.presets[each].name}
              </option>
            ))}
          </select>
        </label>
        <LibraryStatus status={status} />
        {beaten && <p>{next ? words.count(beaten.size, LEVELS.length) : words.done}</p>}
        {next && (
          <Button primary className={styles.nextOpponent} data-action="next-opponent" onClick={() => start(next)}>
            <Portrait level={next} />
            <span>{t.opponents.next(opponentName(next), t.opponents.the(next))}</span>
          </Button>
        )}
      </div>
      {status !== 'loading' && (
        <ol className={styles.rungs}>
          {LEVELS.map((level) => (
            <Rung
              key={level}
              level={level}
              isBeaten={beaten?.has(level) ?? false}
              isNext={level === next}
              onPlay={() => start(level)}
            />
          ))}
        </ol>
      )}
      <p className="soft">{words.rules}</p>
    </Page>
  );
}
