import type { ReactElement, ReactNode } from 'react';
import { costOf, PARTS, totalOf, type Choice, type Ledger, type Part } from '../../coach/ledger';
import type { Rules } from '../../engine';
import { classes } from '../parts/classes';
import { useAllMessages } from '../parts/all-messages';
import { GradeCounts } from './Grades';

/** The sums of a review, for one round or many. */

export function LuckAndSkill({ ledger, rules }: { ledger: Ledger; rules: Rules }): ReactElement {
  const t = useAllMessages();
  const words = t.coach.ledger;
  const optional: Partial<Record<Part, boolean>> = { lead: false, draws: false, partner: rules.teams };
  const parts = PARTS.filter((part) => ledger[part] !== 0 || (optional[part] ?? true));
  const longest = Math.max(1, ...parts.map((part) => Math.abs(ledger[part])));
  return (
    <section className="card stack">
      <h2>{words.title}</h2>
      <dl className="review-ledger">
        {parts.map((part) => (
          <div key={part}>
            <dt>{words.parts[part]}</dt>
            <dd>
              <span className={classes('review-bar', ledger[part] < 0 && 'loss')}>
                <span style={{ width: `${(50 * Math.abs(ledger[part])) / longest}%` }} />
              </span>
              <b>{t.f.signed(ledger[part], 1)}</b>
            </dd>
          </div>
        ))}
        <div className="review-result">
          <dt>{words.result}</dt>
          <dd>
            <b>{t.f.signed(totalOf(ledger), 1)}</b>
          </dd>
        </div>
      </dl>
      <p className="soft">{words.about}</p>
    </section>
  );
}

export function YourChoices({ choices, children }: { choices: readonly Choice[]; children?: ReactNode }): ReactElement {
  const { verdict: words } = useAllMessages().coach;
  const cost = costOf(choices);
  const isFlawless = choices.every(({ verdict }) => !verdict.better);
  return (
    <section className="card stack">
      <h2>{words.choices}</h2>
      {choices.length === 0 ? (
        <p>{words.none}</p>
      ) : (
        <>
          {children ?? <GradeCounts choices={choices} />}
          <p className="soft">{`${isFlawless ? words.flawless : words.total(cost)} ${words.fair}`}</p>
        </>
      )}
    </section>
  );
}
