import { Table2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { choicesIn, type Review } from '../../../coach/ledger';
import type { Round } from '../../../engine';
import { Fold } from '../../coach/Fold';
import { unitWords } from '../../coach/words';
import { DataTable } from '../../kit/DataTable';
import { Sentence } from '../../kit/Sentence';
import type { Players } from '../../players/players';
import { describeMove } from '../../round/words';
import { useMessages } from '../../services/app';
import { GradeIcon } from './Grades';
import styles from './review.module.css';

interface MovesProps {
  readonly round: Round;
  readonly review: Review;
  readonly players: Players;
}

export function ChoiceList(props: MovesProps & { onStep: (step: number) => void }): ReactElement {
  const { round, review, players, onStep } = props;
  const t = useMessages();
  return (
    <ol className={styles.list}>
      {choicesIn(review).map(({ index, verdict: { grade, cost, chance } }) => (
        <li key={index}>
          <button type="button" onClick={() => onStep(index + 1)}>
            <GradeIcon grade={grade} />
            <span>
              <b>{t.coach.verdict.grades[grade]}</b>{' '}
              <span className="soft">
                <Sentence>{describeMove(t, players, round, index)}</Sentence>
              </span>
            </span>
            {cost > 0 && chance === 0 && <b>{unitWords(t, round.rules).change(-cost)}</b>}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The graph's text form. */
export function GraphTable({ round, review, players }: MovesProps): ReactElement {
  const t = useMessages();
  const { graphAsText, columns, dealt } = t.coach.review;
  const unit = unitWords(t, round.rules);
  function moveAt(step: number): ReactElement {
    const grade = review.verdicts[step - 1]?.grade;
    return (
      <>
        <Sentence>{step === 0 ? dealt : describeMove(t, players, round, step - 1)}</Sentence>{' '}
        {grade && <b>{t.coach.verdict.grades[grade]}</b>}
      </>
    );
  }
  return (
    <Fold icon={Table2} title={graphAsText}>
      <p className="soft">{unit.graph}</p>
      <DataTable
        className={styles.table}
        columns={[columns.number, columns.move, unit.expected]}
        rows={review.expected.map((value, step) => [step, moveAt(step), unit.level(value)])}
      />
    </Fold>
  );
}
