import type { ReactElement } from 'react';
import type { Figures, Tally } from '../../../progress/statistics';
import { classes } from '../../kit/classes';
import { levelName } from '../../players/players';
import { useMessages } from '../../services/app';
import styles from './stats.module.css';

interface TallyTableProps<Key> {
  readonly title: string;
  readonly tallies: readonly Tally<Key>[];
  readonly nameOf: (key: Key) => string;
}

function TallyTable<Key extends string | number>({ title, tallies, nameOf }: TallyTableProps<Key>): ReactElement {
  const { statistics: words, f } = useMessages();
  return (
    <table className={classes('data-table', styles.table)} aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{words.played}</th>
          <th scope="col">{words.won}</th>
          <th scope="col">{words.share}</th>
        </tr>
      </thead>
      <tbody>
        {tallies.map(({ key, played, won }) => (
          <tr key={key}>
            <th scope="row">{nameOf(key)}</th>
            <td>{f.number(played)}</td>
            <td>{f.number(won)}</td>
            <td>
              <b>{f.percent(won / played)}</b>
              <span className={styles.bar}>
                <span style={{ width: `${(100 * won) / played}%` }} />
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Wins({ figures }: { figures: Figures }): ReactElement {
  const t = useMessages();
  const { statistics, options } = t;
  const { wins } = statistics;
  return (
    <section className="card stack">
      <h2>{wins.title}</h2>
      <TallyTable
        title={wins.byGame}
        tallies={figures.byGame}
        nameOf={(game) => (game === 'house' ? options.houseRules : options.presets[game].name)}
      />
      <TallyTable
        title={wins.byLevel}
        tallies={figures.byLevel}
        nameOf={(level) => (level === 'mixed' ? options.mixedLevels : levelName(t, level))}
      />
      {figures.byPartner.length > 0 && (
        <TallyTable title={t.partner.withPartner} tallies={figures.byPartner} nameOf={(level) => levelName(t, level)} />
      )}
      <TallyTable title={wins.byPlayers} tallies={figures.byPlayers} nameOf={options.playerCount} />
    </section>
  );
}
