import { ChartNoAxesColumn, Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { loadStatistics, type Figures, type Statistics } from '../../store/statistics';
import { Choices, LinkButton } from '../parts/controls';
import { useFromLibrary } from '../parts/hooks';
import { useAllMessages } from '../parts/all-messages';
import { Page } from '../parts/Page';
import { Counters } from '../parts/Counters';
import { LuckTable } from './LuckTable';
import { Mistakes } from './Mistakes';
import { Wins } from './Wins';
import './statistics.css';

const KINDS = ['unassisted', 'assisted'] as const;

function Empty(): ReactElement {
  const t = useAllMessages();
  return (
    <div className="card stack stats-empty">
      <ChartNoAxesColumn size={48} />
      <h2>{t.statistics.empty.title}</h2>
      <p>{t.statistics.empty.text}</p>
      <LinkButton primary to="/setup" icon={Play}>
        {t.app.screens.setup}
      </LinkButton>
    </div>
  );
}

function AllFigures({ figures }: { figures: Figures }): ReactElement {
  const { statistics: words, f } = useAllMessages();
  if (figures.played === 0) return <p className="card">{words.kind.none}</p>;
  return (
    <>
      <Counters
        counts={[
          [words.played, f.number(figures.played)],
          [words.share, f.percent(figures.won / figures.played)],
          [words.streak, f.number(figures.streak)],
          [words.bestStreak, f.number(figures.bestStreak)],
        ]}
      />
      <Wins figures={figures} />
      <Mistakes periods={figures.mistakes} />
      <LuckTable figures={figures} />
    </>
  );
}

function ByKind({ statistics }: { statistics: Statistics }): ReactElement {
  const words = useAllMessages().statistics.kind;
  const [kind, setKind] = useState<keyof Statistics>(statistics.unassisted.played > 0 ? 'unassisted' : 'assisted');
  return (
    <>
      {statistics.assisted.played > 0 && (
        <Choices
          label={words.label}
          values={KINDS}
          value={kind}
          nameOf={(each) => words[each](statistics[each].played)}
          onChange={setKind}
          note={words.note}
        />
      )}
      <AllFigures figures={statistics[kind]} />
    </>
  );
}

export default function StatisticsScreen(): ReactElement {
  const t = useAllMessages();
  const statistics = useFromLibrary(loadStatistics);
  return (
    <Page title={t.app.screens.statistics}>
      {statistics && (
        <div className="stack" data-area="statistics">
          {KINDS.some((kind) => statistics[kind].played > 0) ? <ByKind statistics={statistics} /> : <Empty />}
        </div>
      )}
    </Page>
  );
}
