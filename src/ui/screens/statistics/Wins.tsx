import type { ReactElement } from 'react';
import type { Figures, Tally } from '../../../progress/statistics';
import { DataTable } from '../../kit/DataTable';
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
    <DataTable
      className={styles.table}
      label={title}
      columns={[title, words.played, words.won, words.share]}
      rows={tallies.map(({ key, played, won }) => [
        nameOf(key),
        played,
        won,
        <>
          <b>{f.percent(won / played)}</b>
          <progress max={played} value={won} aria-hidden />
        </>,
      ])}
    />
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
        <TallyTable
          title={t.partner.byPartner}
          tallies={figures.byPartner}
          nameOf={(level) => t.opponents.animals[level]}
        />
      )}
      <TallyTable title={wins.byPlayers} tallies={figures.byPlayers} nameOf={options.playerCount} />
    </section>
  );
}
