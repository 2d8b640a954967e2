import type { ReactElement } from 'react';
import { LEAST_CHOICES } from '../../../coach/level';
import type { Strength } from '../../../progress/statistics';
import { levelName } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { useMessages } from '../../services/app';
import styles from './stats.module.css';

export function OwnLevel({ strength: { game, choices, estimate } }: { strength: Strength }): ReactElement {
  const t = useMessages();
  const words = t.statistics.level;
  const { name } = t.options.presets[game];
  if (!estimate) {
    return (
      <section className="card stack">
        <h2>{words.title}</h2>
        <p className="soft">{words.notYet(choices, LEAST_CHOICES, name)}</p>
      </section>
    );
  }
  const { level, weakest, strongest } = estimate;
  return (
    <section className="card stack">
      <div className={styles.level}>
        <span>
          <Portrait level={level} />
        </span>
        <h2>{words.like(levelName(t, level))}</h2>
      </div>
      <p>{weakest === strongest ? words.narrow : words.range(levelName(t, weakest), levelName(t, strongest))}</p>
      <p className="soft">{words.about(choices, levelName(t, 'expert'), name)}</p>
    </section>
  );
}
