import { Check, Crown, Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isExpertAgain } from '../../../bots/master/games';
import { LEVELS, presetRules, type Level, type PresetName } from '../../../engine';
import { boutRules } from '../../../progress/bouts';
import { beatenIn, climbedGame, crownsIn, LADDER_GAMES, ladderSetup, levelAbove } from '../../../progress/ladder';
import { ladderPartner, partnersAgainst } from '../../../progress/partners';
import { classes } from '../../kit/classes';
import { Button, Choices } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { useOnce } from '../../kit/useOnce';
import { levelName } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { LibraryStatus } from '../../saved/LibraryStatus';
import { useFromLibrary } from '../../saved/useFromLibrary';
import { useApp, useMessages, useProgress, useSettings } from '../../services/app';
import { goTo, matchPath } from '../../services/navigation';
import styles from './ladder.module.css';

const RULES = { bout: boutRules, full: presetRules };

const LENGTHS = ['bout', 'full'] as const;

interface RungProps {
  readonly level: Level;
  readonly mark: 'crown' | 'beaten' | null;
  readonly isNext: boolean;
  readonly about: string;
  readonly onPlay: () => void;
}

function Rung({ level, mark, isNext, about, onPlay }: RungProps): ReactElement {
  const t = useMessages();
  const words = t.ladder;
  return (
    <li>
      <button type="button" className={classes(styles.rung, isNext && styles.next)} data-level={level} onClick={onPlay}>
        <span className={styles.rungFace}>
          <Portrait level={level} />
        </span>
        <span className={styles.rungText}>
          <b>{levelName(t, level)}</b> <span className="soft">{about}</span>
        </span>{' '}
        <span className={styles.rungState}>
          {mark === 'crown' ? <Crown className={styles.crown} /> : mark ? <Check /> : <Play />}
          {(mark || isNext) && <span>{words[mark ?? 'next']}</span>}
        </span>
      </button>
    </li>
  );
}

export default function LadderScreen(): ReactElement {
  const t = useMessages();
  const { newMatches, library } = useApp();
  const words = t.ladder;
  const [picked, setGame] = useState<PresetName | null>(null);
  const [length, setLength] = useState<(typeof LENGTHS)[number]>('bout');
  // Reading takes over the marks of matches that were won elsewhere, or with an earlier release.
  const { status } = useFromLibrary(library.loadOverview);
  const marks = useProgress((progress) => progress.beaten);
  const climbed = climbedGame(useSettings(), marks);
  const game = picked ?? climbed;
  const crowns = crownsIn(marks, game);
  const partner = useSettings((settings) => settings.partner);
  const finished = useFromLibrary(library.finishedMatches).value ?? [];
  const start = useOnce(async (level: Level) =>
    goTo(
      matchPath(await newMatches.startOnLadder(ladderSetup(RULES[length](game), level, ladderPartner(partner, level)))),
    ),
  );
  // While the matches cannot be read, an empty ladder would look like lost marks.
  const beaten = status === 'ready' || marks.length > 0 ? beatenIn(marks, game) : null;
  const next = beaten && levelAbove(beaten);

  function aboutRung(level: Level): string {
    const line = isExpertAgain(level, presetRules(game)) ? t.partner.sameAsExpert : words.lines[level];
    // By the animal alone, since a partner from the opponents' family has another first name.
    const partners = partnersAgainst(finished, game, level).map(t.opponents.the);
    return partners.length > 0 ? `${line} ${t.partner.wonWith(partners)}` : line;
  }

  return (
    <Page title={t.app.screens.ladder} wide className={styles.ladder}>
      <div className={classes('card stack', styles.game)}>
        <label className="field">
          <span className="label">{words.game}</span>
          <select className="input" value={game} onChange={({ target }) => setGame(target.value as PresetName)}>
            {LADDER_GAMES.map((each) => (
              <option key={each} value={each}>
                {t.options.presets[each].name}
              </option>
            ))}
          </select>
        </label>
        <Choices
          label={words.length}
          values={LENGTHS}
          value={length}
          nameOf={(each) => t.opponents.lengths[each](RULES[each](game).target)}
          onChange={setLength}
        />
        <LibraryStatus status={status} />
        {beaten && <p>{next ? words.count(beaten.size, LEVELS.length) : words.done}</p>}
        {next && (
          <Button primary data-action="next-opponent" onClick={() => start(next)}>
            <Portrait level={next} />
            <span>{t.opponents.next(levelName(t, next))}</span>
          </Button>
        )}
      </div>
      {status !== 'loading' && (
        <ol className={styles.rungs}>
          {LEVELS.map((level) => (
            <Rung
              key={level}
              level={level}
              mark={crowns.has(level) ? 'crown' : beaten?.has(level) ? 'beaten' : null}
              about={aboutRung(level)}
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
