import { ChartNoAxesColumn, Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { statisticsOf, type Figures, type Statistics } from '../../../progress/statistics';
import { reviewerOf } from '../../../state/idle-reviews';
import type { Library } from '../../../state/library';
import { classes } from '../../kit/classes';
import { Choices, LinkButton } from '../../kit/controls';
import { Counters } from '../../kit/Counters';
import { Page } from '../../kit/Page';
import { LibraryStatus } from '../../saved/LibraryStatus';
import { useFromLibrary } from '../../saved/useFromLibrary';
import { useApp, useMessages } from '../../services/app';
import { CostliestIdea } from './CostliestIdea';
import { GameFeats } from './GameFeats';
import { LuckTable } from './LuckTable';
import { Mistakes } from './Mistakes';
import { OwnLevel } from './OwnLevel';
import { Wins } from './Wins';
import styles from './stats.module.css';

const KINDS = ['unassisted', 'assisted'] as const;

function Empty(): ReactElement {
  const t = useMessages();
  return (
    <div className={classes('card stack', styles.empty)}>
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
  const { statistics: words, f } = useMessages();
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
      {figures.feats.map((ofGame) => (
        <GameFeats key={ofGame.game} {...ofGame} />
      ))}
      <Wins figures={figures} />
      {(figures.mistakes.length > 0 || figures.roundMistakes.length === 0) && (
        <Mistakes periods={figures.mistakes} unit="mistakes" />
      )}
      {figures.roundMistakes.length > 0 && <Mistakes periods={figures.roundMistakes} unit="roundMistakes" />}
      <LuckTable figures={figures} />
    </>
  );
}

function ByKind({ statistics }: { statistics: Statistics }): ReactElement {
  const words = useMessages().statistics.kind;
  const [kind, setKind] = useState<(typeof KINDS)[number]>(
    statistics.unassisted.played > 0 ? 'unassisted' : 'assisted',
  );
  return (
    <>
      <OwnLevel strength={statistics.strength} />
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

const loadStatistics = async (library: Library): Promise<Statistics> =>
  statisticsOf(...(await Promise.all([library.finishedMatches(), library.allReviews()])));

export default function StatisticsScreen(): ReactElement {
  const t = useMessages();
  const { status, value: statistics } = useFromLibrary(loadStatistics);
  const review = useApp().part(reviewerOf);
  useEffect(() => void review(), [review]);
  return (
    <Page title={t.app.screens.statistics} wide>
      <LibraryStatus status={status} />
      {statistics && (
        <div className={classes('stack', styles.stats)} data-area="statistics">
          <CostliestIdea />
          {KINDS.some((kind) => statistics[kind].played > 0) ? <ByKind statistics={statistics} /> : <Empty />}
          <p className="soft">{t.statistics.leftOut}</p>
        </div>
      )}
    </Page>
  );
}
