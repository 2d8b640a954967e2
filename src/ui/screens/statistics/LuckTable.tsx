import type { ReactElement } from 'react';
import type { Figures } from '../../../progress/statistics';
import { DataTable } from '../../kit/DataTable';
import { useMessages } from '../../services/app';
import styles from './stats.module.css';

const MEASURES = ['doubles', 'pips', 'draws'] as const;

export function LuckTable({ figures }: { figures: Figures }): ReactElement {
  const t = useMessages();
  const words = t.statistics.luck;
  const extra = figures.luck.pips.you - figures.luck.pips.bots;
  const rows = MEASURES.flatMap((measure) => {
    const { you, bots } = figures.luck[measure];
    return you + bots > 0 ? [[words[measure], t.f.number(you, 1), t.f.number(bots, 1)]] : [];
  });
  return (
    <section className="card stack">
      <h2>{words.title}</h2>
      <p>{words.hands[Math.abs(extra) < 1 ? 'same' : extra > 0 ? 'heavier' : 'lighter']}</p>
      <details>
        <summary>{t.game.figures}</summary>
        <p className="soft">{words.about(figures.rounds)}</p>
        <DataTable className={styles.table} label={words.title} columns={['', t.app.you, words.bots]} rows={rows} />
      </details>
      <p className="soft">{words.note}</p>
    </section>
  );
}
