import type { FC, ReactElement, ReactNode } from 'react';
import { fingerprintOf, firstDealOf } from '../../../coach/fingerprint';
import { range } from '../../../engine';
import { FIRST_STEPS } from '../../../state/new-match';
import type { SavedMatch } from '../../../storage/entry';
import { useFocusKeeper } from '../../board/useFocusKeeper';
import { classes } from '../../kit/classes';
import { Avatar } from '../../players/Avatar';
import { isSameRules } from '../../players/games';
import { describeTable, type Players } from '../../players/players';
import { GoOn } from '../../round/GoOn';
import type { Mode } from '../../round/mode';
import { Panel, Scrolling } from '../../round/Panel';
import { ShortRecall } from '../../round/RulesRecall';
import { KeepTable } from '../../saved/KeepTable';
import { useApp } from '../../services/app';
import { useMessages } from '../../services/messages';
import styles from './deal.module.css';

export interface RecallProps {
  readonly saved: SavedMatch;
  readonly players: Players;
}

/** A mode that a stored match can have. It has its own way to tell the rules before the first deal. */
export interface MatchMode extends Mode {
  readonly Recall: FC<RecallProps>;
}

export function RulesInWords({ saved, players }: RecallProps): ReactElement {
  const t = useMessages();
  const { newMatches } = useApp();
  const { rules } = saved.match;
  const { seed, levels } = saved.details;
  // Rules that a link brought can be kept. The player's own were chosen in the setup, which offers that itself.
  const isFromElsewhere = ![newMatches.lastSetup(), FIRST_STEPS].some(({ options }) => isSameRules(rules, options));
  return (
    <>
      <div className={styles.table}>
        <h2>{describeTable(t, rules, levels)}</h2>
        <span className="row">
          {range(rules.players).map((seat) => (
            <Avatar key={seat} rules={rules} seat={seat} showsRung />
          ))}
        </span>
      </div>
      <ShortRecall rules={rules} players={players} />
      {isFromElsewhere && <KeepTable rules={rules} />}
      {/* Open hands are for beginners, who find it with the coach if they want it. */}
      {!rules.openHands && (
        <details className={styles.fingerprint}>
          <summary>{t.game.fairDeal}</summary>
          <p>
            <code>{fingerprintOf(seed, firstDealOf(seed, rules))}</code> <span>{t.game.fingerprint}</span>
          </p>
        </details>
      )}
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
