import { CalendarDays, LayoutGrid, Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { BEST_MOVE_COUNT } from '../../puzzles/best-move/count';
import { COURSE_LENGTH } from '../../puzzles/placement/length';
import { useProgress } from '../../store/preferences';
import { LinkButton } from '../parts/controls';
import { Domino } from '../parts/Domino';
import { useMessages } from '../parts/messages';
import { Page } from '../parts/Page';
import './puzzles.css';

interface KindProps {
  readonly path: string;
  readonly words: { readonly name: string; readonly about: string };
  readonly solved: number;
  readonly count: number;
  readonly picture: ReactNode;
  /** A further way in. */
  readonly children?: ReactNode;
}

function Kind({ path, words, solved, count, picture, children }: KindProps): ReactElement {
  const { puzzles } = useMessages().app;
  return (
    <section className="card stack puzzle-kind">
      <div className="puzzle-kind-head">
        <div>
          <h2>{words.name}</h2>
          <p className="soft">{words.about}</p>
        </div>
        <div className="puzzle-kind-picture">{picture}</div>
      </div>
      <label className="soft">
        <span>{puzzles.solved(solved, count)}</span>
        <progress value={solved} max={count} />
      </label>
      <div className="row fill">
        <LinkButton primary to={`${path}/next`} icon={Play}>
          {puzzles.next}
        </LinkButton>
        <LinkButton to={path} icon={LayoutGrid}>
          {puzzles.all}
        </LinkButton>
        {children}
      </div>
    </section>
  );
}

export default function PuzzlesScreen(): ReactElement {
  const t = useMessages();
  const { placement, bestMove } = useProgress();
  const { puzzles } = t.app;
  return (
    <Page title={t.app.screens.puzzles}>
      <Kind
        path="/puzzles/placement"
        words={puzzles.placement}
        solved={placement.solved.filter((id) => Number(id) <= COURSE_LENGTH).length}
        count={COURSE_LENGTH}
        picture={
          <>
            <Domino first={3} second={5} upright={false} picture />
            <Domino first={5} second={5} upright picture />
          </>
        }
      />
      <Kind
        path="/puzzles/best-move"
        words={puzzles.bestMove}
        solved={bestMove.solved.length}
        count={BEST_MOVE_COUNT}
        picture={
          <>
            <Domino first={6} second={1} upright picture />
            <Domino first={4} second={2} upright picture className="raised" />
            <Domino first={3} second={0} upright picture />
          </>
        }
      >
        <LinkButton to="/puzzles/best-move/daily" icon={CalendarDays}>
          {puzzles.daily}
        </LinkButton>
      </Kind>
    </Page>
  );
}
