import type { ReactElement } from 'react';
import type { Figures } from '../../../progress/statistics';
import { classes } from '../../kit/classes';
import { useMessages } from '../../services/app';
import styles from './stats.module.css';

const MEASURES = ['doubles', 'pips', 'draws'] as const;

export function LuckTable({ figures }: { figures: Figures }): ReactElement {
  const t = useMessages();
  const words = t.statistics.luck;
  const extra = figures.luck.pips.you - figures.luck.pips.bots;
  return (
    <section className="card stack">
      <h2>{words.title}</h2>
      <p>{words.hands[Math.abs(extra) < 1 ? 'same' : extra > 0 ? 'heavier' : 'lighter']}</p>
      <details>
        <summary>{t.game.figures}</summary>
        <p className="soft">{words.about(figures.rounds)}</p>
        <table className={classes('data-table', styles.table)} aria-label={words.title}>
          <thead>
            <tr>
              <td />
              <th scope="col">{t.app.you}</th>
              <th scope="col">{words.bots}</th>
            </tr>
          </thead>
          <tbody>
            {MEASURES.filter((measure) => figures.luck[measure].you + figures.luck[measure].bots > 0).map((measure) => (
              <tr key={measure}>
                <th scope="row">{words[measure]}</th>
                <td>{t.f.number(figures.luck[measure].you, 1)}</td>
                <td>{t.f.number(figures.luck[measure].bots, 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      <p className="soft">{words.note}</p>
    </section>
  );
}
