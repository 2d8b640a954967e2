import { CalendarDays, Check, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { hasSolved } from '../../../progress/days';
import { GRADES, idOf, PUZZLES, THEMES, type Grade, type Puzzle, type StoredPuzzle } from '../../../puzzles/best-move';
import { classes } from '../../kit/classes';
import { LinkButton } from '../../kit/controls';
import { Counters } from '../../kit/Counters';
import { NumberLinks, type NumberLink } from '../../kit/NumberLinks';
import { Page } from '../../kit/Page';
import { useDays, useMessages, useProgress } from '../../services/app';
import { useToday } from '../../services/useToday';
import { LIST_PATH, nextPath, pathOf, puzzleOfDay, THEME_ICONS, titleOf } from './course';
import styles from './best.module.css';

type IsSolved = (puzzle: StoredPuzzle) => boolean;

function Daily(): ReactElement {
  const { f, bestMove: words } = useMessages();
  const today = useToday();
  const puzzle = puzzleOfDay(today);
  const isSolved = useDays((days) => hasSolved(days, today));
  return (
    <a className={classes('card', styles.daily)} href={`#${LIST_PATH}/daily`}>
      <CalendarDays size={32} />
      <span>
        <b>{words.daily}</b>{' '}
        <span className="soft">{f.facts(words.themes[puzzle.theme], words.grades[puzzle.grade])}</span>
      </span>
      {isSolved && <Check role="img" aria-label={words.list.solved} />}
    </a>
  );
}

function GradeList({ grade, isSolved }: { grade: Grade; isSolved: IsSolved }): ReactElement {
  const t = useMessages();
  const words = t.bestMove;
  const own = PUZZLES.filter((puzzle) => puzzle.grade === grade);
  const next = PUZZLES.find((puzzle) => !isSolved(puzzle));

  function linkTo(puzzle: Puzzle): NumberLink {
    const { number, theme } = puzzle;
    const describe = isSolved(puzzle) ? words.list.solvedPuzzle : words.list.unsolvedPuzzle;
    const label = describe(titleOf(t, puzzle), words.themes[theme]);
    const standing = isSolved(puzzle) ? 'solved' : 'open';
    return { to: pathOf(puzzle), number, label, standing, isNext: puzzle === next, icon: THEME_ICONS[theme] };
  }

  return (
    <details className={classes('card', styles.grade)} open={next?.grade === grade}>
      <summary>
        <span>{words.grades[grade]}</span>{' '}
        <span className="soft">{words.list.progress(own.filter(isSolved).length, own.length)}</span>
      </summary>
      <NumberLinks links={own.map(linkTo)} />
      <ul className={classes('soft', styles.themes)} aria-hidden>
        {THEMES.filter((theme) => own.some((puzzle) => puzzle.theme === theme)).map((theme) => {
          const Icon = THEME_ICONS[theme];
          return (
            <li key={theme}>
              <Icon size={14} />
              <span>{words.themes[theme]}</span>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

export default function BestMoveListScreen(): ReactElement {
  const { bestMove: words, f } = useMessages();
  const { solved, streak, bestStreak } = useProgress((progress) => progress.bestMove);
  const isSolved: IsSolved = (puzzle) => solved.includes(idOf(puzzle));
  const count = PUZZLES.filter(isSolved).length;
  return (
    <Page title={words.title} parent="/puzzles">
      <div className="stack">
        <p className="soft">{words.about}</p>
        <Counters
          counts={[
            [words.list.solved, words.list.progress(count, PUZZLES.length)],
            [words.list.streak, f.number(streak)],
            [words.list.bestStreak, f.number(bestStreak)],
          ]}
        />
        {count < PUZZLES.length ? (
          <LinkButton primary to={nextPath(solved)} icon={Play}>
            {words.list.next}
          </LinkButton>
        ) : (
          <p className="card">{words.list.allSolved}</p>
        )}
        <Daily />
        {GRADES.map((grade) => (
          <GradeList key={grade} grade={grade} isSolved={isSolved} />
        ))}
      </div>
    </Page>
  );
}
