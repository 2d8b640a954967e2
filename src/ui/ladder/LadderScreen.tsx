import { Check, Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { LEVELS, PRESET_NAMES, presetRules, rulesOf, rungOf, type Level, type PresetName } from '../../engine';
import { opponentName } from '../../store/families';
import { beatenIn, ladderOf, ladderSetup, levelAbove } from '../../store/ladder';
import { finishedMatches } from '../../store/library';
import { lastSetup, startMatch } from '../../store/new-match';
import { useAllMessages } from '../parts/all-messages';
import { classes } from '../parts/classes';
import { Button } from '../parts/controls';
import { goTo, matchPath } from '../parts/navigation';
import { Page } from '../parts/Page';
import { levelName } from '../parts/players';
import { Portrait } from '../parts/Portrait';
import { useOnce } from '../parts/useOnce';
import { LibraryStatus } from '../saved/LibraryStatus';
import { useFromLibrary } from '../saved/useFromLibrary';
import './ladder.css';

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
      <button type="button" className={classes('rung', isNext && 'next')} data-level={level} onClick={onPlay}>
        <span className="rung-face">
          <Portrait level={level} />
          <span className="rung-badge" aria-hidden>
            {rungOf(level)}
          </span>
        </span>
        <span className="rung-text">
          <b>{t.opponents.who(opponentName(level), t.opponents.the(level))}</b>{' '}
          <span className="soft">{`${levelName(t, level)}. ${words.lines[level]}`}</span>
        </span>{' '}
        <span className={classes('rung-state', isBeaten && 'good')}>
          {isBeaten ? <Check /> : <Play />}
          {(isBeaten || isNext) && <span>{isBeaten ? words.beaten : words.next}</span>}
        </span>
      </button>
    </li>
  );
}

export default function LadderScreen(): ReactElement {
  const t = useAllMessages();
  const words = t.ladder;
  const [game, setGame] = useState<PresetName>(() => ladderOf(rulesOf(lastSetup().options)) ?? 'classic');
  const { status, value: summaries } = useFromLibrary(finishedMatches);
  const start = useOnce(async (level: Level) =>
    goTo(matchPath(await startMatch(ladderSetup(presetRules(game), level)))),
  );
  // While the matches cannot be read, nobody is offered: an empty ladder would look like lost marks.
  const beaten = summaries && beatenIn(summaries, game);
  const next = beaten && levelAbove(beaten);

  return (
    <Page title={t.app.screens.ladder} className="wide ladder">
      <div className="card stack ladder-game">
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
          <Button primary className="next-opponent" data-action="next-opponent" onClick={() => start(next)}>
            <Portrait level={next} />
            <span>{t.opponents.next(opponentName(next), t.opponents.the(next))}</span>
          </Button>
        )}
      </div>
      {status !== 'loading' && (
        <ol className="rungs">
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
