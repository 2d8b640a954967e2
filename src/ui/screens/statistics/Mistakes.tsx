import type { ReactElement } from 'react';
import { at, sum } from '../../../engine';
import type { Period } from '../../../progress/statistics';
import { DataTable } from '../../kit/DataTable';
import { useMessages } from '../../services/app';
import styles from './stats.module.css';

interface Periods {
  readonly periods: readonly Period[];
  /** Which words name the costs: those for points, or those for the chance to win a round. */
  readonly unit: 'mistakes' | 'roundMistakes';
}

const costPerChoice = ({ cost, choices }: Period): number => cost / choices;

function Chart({ periods, unit }: Periods): ReactElement {
  const { statistics, f } = useMessages();
  const costs = periods.map(costPerChoice);
  const top = Math.max(1, Math.ceil(Math.max(...costs)));
  const dates = new Set([at(periods, 0), at(periods, -1)].map(({ until }) => f.date(until)));
  return (
    <div className={styles.chart} role="img" aria-label={statistics[unit].chart(at(costs, 0), at(costs, -1))}>
      <div className={styles.scale}>
        {[top, top / 2, 0].map((mark) => (
          <span key={mark}>{f.number(mark, top % 2)}</span>
        ))}
      </div>
      <div className={styles.columns}>
        {costs.map((cost, index) => (
          <span key={index} style={{ height: `${(100 * cost) / top}%` }} />
        ))}
      </div>
      <div className={styles.dates}>
        {[...dates].map((date) => (
          <span key={date}>{date}</span>
        ))}
      </div>
    </div>
  );
}

export function Mistakes({ periods, unit }: Periods): ReactElement {
  const { statistics, f } = useMessages();
  const words = { ...statistics.mistakes, ...statistics[unit] };
  const choices = sum(periods.map((period) => period.choices));
  return (
    <section className="card stack">
      <h2>{words.title}</h2>
      <p className="soft">{periods.length > 0 ? words.about : words.none}</p>
      {periods.length > 0 && (
        <>
          <Chart unit={unit} periods={periods} />
          <p>{words.average(sum(periods.map(({ cost }) => cost)) / choices, choices)}</p>
          <details>
            <summary>{words.asTable}</summary>
            <DataTable
              className={styles.table}
              label={words.title}
              columns={[words.until, words.matches, words.choices, words.cost]}
              rows={periods.map((each) => [
                f.date(each.until),
                each.matches,
                each.choices,
                f.number(costPerChoice(each), 2),
              ])}
            />
          </details>
        </>
      )}
    </section>
  );
}
