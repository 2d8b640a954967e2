import type { ReactElement } from 'react';
import { fingerprintOf } from '../../../coach/fingerprint';
import { dealFor, range, scoresInStars } from '../../../engine';
import { FIRST_STEPS } from '../../../state/new-match';
import type { SavedMatch } from '../../../storage/entry';
import { useFocusKeeper } from '../../board/useFocusKeeper';
import { classes } from '../../kit/classes';
import { Avatar } from '../../players/Avatar';
import { isSameRules } from '../../players/games';
import { describeTable, type Players } from '../../players/players';
import { GoOn } from '../../round/GoOn';
import { RulesRecall } from '../../round/RulesRecall';
import { Score } from '../../round/Score';
import { KeepTable } from '../../saved/KeepTable';
import { useApp } from '../../services/app';
import { useMessages } from '../../services/messages';
import recallStyles from '../../round/recall.module.css';
import summaryStyles from '../../round/summary.module.css';

interface RecallProps {
  readonly saved: SavedMatch;
  readonly players: Players;
}

function InWords({ saved, players }: RecallProps): ReactElement {
  const t = useMessages();
  const { newMatches } = useApp();
  const { rules } = saved.match;
  const { seed, levels } = saved.details;
  // Rules that a link brought can be kept. The player's own were chosen in the setup, which offers that itself.
  const isFromElsewhere = ![newMatches.lastSetup(), FIRST_STEPS].some(({ options }) => isSameRules(rules, options));
  return (
    <>
      <div className={recallStyles.table}>
        <h2>{describeTable(t, rules, levels)}</h2>
        <span className="row">
          {range(rules.players).map((seat) => (
            <Avatar key={seat} rules={rules} seat={seat} showsRung />
          ))}
        </span>
      </div>
      <RulesRecall rules={rules} players={players} />
      {isFromElsewhere && <KeepTable rules={rules} />}
      {/* Open hands are for beginners, who find it with the coach if they want it. */}
      {!rules.openHands && (
        <details className={recallStyles.fingerprint}>
          <summary>{t.game.fairDeal}</summary>
          <p>
            <code>{fingerprintOf(seed, 0, dealFor(seed, 0, rules))}</code> <span>{t.game.fingerprint}</span>
          </p>
        </details>
      )}
    </>
  );
}

/** Who plays, and for how many stars. The words are folded away, for whoever sits beside the child. */
function InPictures({ saved: { match }, players }: RecallProps): ReactElement {
  const t = useMessages();
  const { rules } = match;
  return (
    <>
      <div className={recallStyles.starsTable}>
        {range(rules.players).map((seat) => (
          <Avatar key={seat} rules={rules} seat={seat} />
        ))}
      </div>
      <p className={recallStyles.starsGoal}>
        <Score rules={rules} score={rules.target} />
      </p>
      <details className={recallStyles.fingerprint}>
        <summary>{t.game.rulesInForce}</summary>
        <RulesRecall rules={rules} players={players} />
      </details>
    </>
  );
}

export function BeforeTheDeal(props: RecallProps): ReactElement {
  const t = useMessages();
  useFocusKeeper('');
  return (
    <section
      className={classes(summaryStyles.panel, recallStyles.recall)}
      data-part="recall"
      data-panel
      aria-label={t.game.rulesInForce}
    >
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, and keys must reach it */}
      <div className={classes('stack scrolls', recallStyles.text)} tabIndex={0}>
        {scoresInStars(props.saved.match.rules) ? <InPictures {...props} /> : <InWords {...props} />}
      </div>
      <GoOn label={t.game.deal} />
    </section>
  );
}
