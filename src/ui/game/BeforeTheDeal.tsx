import type { ReactElement } from 'react';
import { fingerprintOf } from '../../coach/fingerprint';
import { dealFor, range, scoresInStars } from '../../engine';
import { FIRST_STEPS, lastSetup } from '../../store/new-match';
import type { SavedMatch } from '../../store/session';
import { Avatar } from '../parts/Avatar';
import { isSameRules } from '../parts/games';
import { KeepTable } from '../parts/KeepTable';
import { useMessages } from '../parts/messages';
import { describeTable, type Players } from '../parts/players';
import { GoOn } from '../play/GoOn';
import { RulesRecall } from '../table/RulesRecall';
import { Score } from '../table/Score';
import { useFocusKeeper } from '../table/useFocusKeeper';

interface RecallProps {
  readonly saved: SavedMatch;
  readonly players: Players;
}

function InWords({ saved, players }: RecallProps): ReactElement {
  const t = useMessages();
  const { rules } = saved.match;
  const { seed, levels } = saved.details;
  // Rules that a link brought can be kept. The player's own were chosen in the setup, which offers that itself.
  const isFromElsewhere = ![lastSetup(), FIRST_STEPS].some(({ options }) => isSameRules(rules, options));
  return (
    <>
      <div className="recall-table">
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
        <details className="recall-fingerprint">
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
      <div className="stars-table">
        {range(rules.players).map((seat) => (
          <Avatar key={seat} rules={rules} seat={seat} />
        ))}
      </div>
      <p className="stars-goal">
        <Score rules={rules} score={rules.target} />
      </p>
      <details className="recall-fingerprint">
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
    <section className="panel recall" aria-label={t.game.rulesInForce}>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, and keys must reach it */}
      <div className="recall-text stack scrolls" tabIndex={0}>
        {scoresInStars(props.saved.match.rules) ? <InPictures {...props} /> : <InWords {...props} />}
      </div>
      <GoOn label={t.game.deal} />
    </section>
  );
}
