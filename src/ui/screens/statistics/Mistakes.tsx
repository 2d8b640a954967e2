import type { ReactElement } from 'react';
import { at, sum } from '../../../engine';
import type { Period } from '../../../progress/statistics';
import { classes } from '../../kit/classes';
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

function ChartAsTable({ periods, unit }: Periods): ReactElement {
  const { statistics, f } = useMessages();
  const words = { ...statistics.mistakes, ...statistics[unit] };
  return (
    <details>
      <summary>{words.asTable}</summary>
      <table className={classes('data-table', styles.table)} aria-label={words.title}>
        <thead>
          <tr>
            {[words.until, words.matches, words.choices, words.cost].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {periods.map((period, index) => (
            <tr key={index}>
              <th scope="row">{f.date(period.until)}</th>
              <td>{f.number(period.matches)}</td>
              <td>{f.number(period.choices)}</td>
              <td>{f.number(costPerChoice(period), 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function Mistakes({ periods, unit }: Periods): ReactElement {
  const { statistics } = useMessages();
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
          <ChartAsTable unit={unit} periods={periods} />
        </>
      )}
    </section>
  );
}
