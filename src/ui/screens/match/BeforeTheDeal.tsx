import { Crown } from 'lucide-react';
import { useEffect, useState, type FC, type ReactElement, type ReactNode } from 'react';
import { range, type PresetName, type Rules } from '../../../engine';
import { opponentName } from '../../../progress/families';
import { beatenIn, fullTargetOf, ladderOf } from '../../../progress/ladder';
import { FIRST_STEPS } from '../../../state/new-match';
import type { SavedMatch } from '../../../storage/entry';
import { useFocusKeeper } from '../../board/useFocusKeeper';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { Avatar } from '../../players/Avatar';
import { isSameRules } from '../../players/games';
import { gameName, levelName, type Players } from '../../players/players';
import { GoOn } from '../../round/GoOn';
import type { Mode } from '../../round/mode';
import { Panel, Scrolling } from '../../round/Panel';
import { RulesRecall, ShortRecall } from '../../round/RulesRecall';
import { describeGoal } from '../../round/words';
import { KeepTable } from '../../saved/KeepTable';
import { useApp, useMessages, useProgress, useSettings } from '../../services/app';
import type { StandingsProps } from './Standings';
import styles from './deal.module.css';

export interface RecallProps {
  readonly saved: SavedMatch;
  readonly players: Players;
}

/** A mode that a stored match can have. It has its own way to begin and to end. */
export interface MatchMode extends Mode {
  readonly Recall: FC<RecallProps>;
  readonly Standings: FC<StandingsProps>;
}

/** The games whose rules have been shown in this visit. */
const createRecalled = (): Set<PresetName> => new Set();

/** Whether the player has just seen this game's rules, or has won at it. */
function useKnowsRules(rules: Rules): boolean {
  const recalled = useApp().part(createRecalled);
  const game = ladderOf(rules);
  const hasWon = useProgress(({ beaten }) => game !== null && beatenIn(beaten, game).size > 0);
  const [hasSeen] = useState(() => game !== null && recalled.has(game));
  useEffect(() => void (game && recalled.add(game)), [recalled, game]);
  return hasWon || hasSeen;
}

/** The first opponent's face, name and way of playing. */
function Entrance({
  saved: { match, details },
  isAlone,
}: {
  saved: SavedMatch;
  isAlone: boolean;
}): ReactElement | null {
  const t = useMessages();
  const level = details.levels[1];
  // A record may bring a name of its own.
  if (!level || details.names[1] !== opponentName(level)) return null;
  return (
    <div className={classes(styles.entrance, isAlone && styles.alone)} data-part="entrance">
      <Avatar rules={match.rules} seat={1} />
      <h2>{levelName(t, level)}</h2>
      <p>{t.ladder.lines[level]}</p>
    </div>
  );
}

export function RulesInWords({ saved, players }: RecallProps): ReactElement {
  const t = useMessages();
  const { newMatches, session } = useApp();
  const { rules } = saved.match;
  const knowsRules = useKnowsRules(rules);
  // A challenge is the same match for both friends.
  const fullTarget = saved.marks?.challenge ? null : fullTargetOf(rules);
  const game = ladderOf(rules);
  const isOnLadder = useSettings(
    ({ ladder, setup }) => game !== null && game === (ladder ?? (setup ? null : 'classic')),
  );
  // Rules that a link brought can be kept. The player's own were chosen in the setup, which offers that itself.
  const isFromElsewhere =
    !isOnLadder && ![newMatches.lastSetup(), FIRST_STEPS].some(({ options }) => isSameRules(rules, options));
  return (
    <>
      <Entrance saved={saved} isAlone={knowsRules} />
      <div className={styles.table}>
        <h2>{t.f.facts(gameName(t, rules), knowsRules && describeGoal(t, rules))}</h2>
        {rules.players > 2 && (
          <span className="row">
            {range(rules.players).map((seat) => (
              <Avatar key={seat} rules={rules} seat={seat} />
            ))}
          </span>
        )}
      </div>
      {knowsRules ? (
        <details className={styles.folded}>
          <summary>{t.game.rulesInForce}</summary>
          <RulesRecall rules={rules} players={players} />
        </details>
      ) : (
        <ShortRecall rules={rules} players={players} />
      )}
      {fullTarget && (
        <Button icon={Crown} data-action="full-match" onClick={() => session.changeTarget(fullTarget)}>
          {t.opponents.lengths.full(fullTarget)}
        </Button>
      )}
      {isFromElsewhere && <KeepTable rules={rules} />}
    </>
  );
}

export function BeforeTheDeal({ children }: { children: ReactNode }): ReactElement {
  const t = useMessages();
  useFocusKeeper('');
  return (
    <Panel className={styles.deal} data-part="recall" aria-label={t.game.rulesInForce}>
      <Scrolling className={classes('stack', styles.text)}>{children}</Scrolling>
      <GoOn label={t.game.deal} />
    </Panel>
  );
}
