import type { ReactElement, ReactNode } from 'react';
import { costOf, PARTS, totalOf, type Choice, type Ledger, type Part } from '../../../coach/ledger';
import type { Rules } from '../../../engine';
import { sentences, unitWords } from '../../coach/words';
import { Balance } from '../../kit/Balance';
import { useMessages } from '../../services/app';
import { GradeCounts } from './Grades';
import styles from './review.module.css';

/** The sums of a review, for one round or many. */

/** Luck or play is called even below this much, and below this share of the ledger's largest part. */
const LEAST_TOLD = 2;
const SHARE_TOLD = 1 / 5;

export function LuckAndSkill({ ledger, rules }: { ledger: Ledger; rules: Rules }): ReactElement {
  const t = useMessages();
  const words = t.coach.ledger;
  const optional: Partial<Record<Part, boolean>> = { even: false, lead: false, draws: false, partner: rules.teams };
  const parts = PARTS.filter((part) => ledger[part] !== 0 || (optional[part] ?? true));
  const unit = unitWords(t, rules);
  const longest = Math.max(1, ...parts.map((part) => Math.abs(ledger[part])));
  const largest = Math.max(...parts.map((part) => (part === 'even' ? 0 : Math.abs(ledger[part]))));
  const leaning = (part: number): 'good' | 'even' | 'bad' =>
    Math.abs(part) < Math.max(LEAST_TOLD, largest * SHARE_TOLD) ? 'even' : part > 0 ? 'good' : 'bad';
  return (
    <section className="card stack">
      <h2>{words.title}</h2>
      <p>
        {sentences(
          words.luck[leaning(ledger.lead + ledger.deal + ledger.draws)],
          words.play[leaning(ledger.choices + ledger.mistakes)],
        )}
      </p>
      <details>
        <summary>{t.game.figures}</summary>
        <dl className={styles.ledger}>
          {parts.map((part) => (
            <div key={part}>
              <dt>{words.parts[part]}</dt>
              <dd>
                <Balance share={ledger[part] / longest} />
                <b>{(part === 'even' ? unit.level : unit.change)(ledger[part])}</b>
              </dd>
            </div>
          ))}
          <div className={styles.result}>
            <dt>{words.result}</dt>
            <dd>
              <b>{unit.level(totalOf(ledger))}</b>
            </dd>
          </div>
        </dl>
        <p className="soft">{sentences(unit.ledger, words.about, !rules.openHands && words.hidden)}</p>
      </details>
    </section>
  );
}

interface YourChoicesProps {
  readonly choices: readonly Choice[];
  readonly rules: Rules;
  /** What they cost, if that is not their sum. */
  readonly cost?: number;
  readonly children?: ReactNode;
}

export function YourChoices({ choices, rules, cost = costOf(choices), children }: YourChoicesProps): ReactElement {
  const t = useMessages();
  const words = t.coach.verdict;
  const isFlawless = choices.every(({ verdict }) => !verdict.better);
  return (
    <section className="card stack">
      <h2>{words.choices}</h2>
      {choices.length === 0 ? (
        <p>{words.none}</p>
      ) : (
        <>
          {children ?? <GradeCounts choices={choices} />}
          <p className="soft">
            {sentences(
              isFlawless ? words.flawless : cost > 0 && unitWords(t, rules).total(cost),
              !rules.openHands && words.fair,
            )}
          </p>
        </>
      )}
    </section>
  );
}
