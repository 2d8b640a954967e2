import { GraduationCap, Puzzle } from 'lucide-react';
import type { ReactElement } from 'react';
import { isLesson } from '../../puzzles/lessons/course';
import { allReviews, finishedMatches } from '../../store/library';
import { lessonPath } from '../../store/next-step';
import { costliestIdea, type CostlyIdea } from '../../store/weak-spots';
import { useAllMessages } from '../parts/all-messages';
import { LinkButton } from '../parts/controls';
import { useFromLibrary } from '../saved/useFromLibrary';

const load = async (): Promise<CostlyIdea | null> =>
  costliestIdea(...(await Promise.all([finishedMatches(), allReviews()])));

/** The screen reads the same records, and says so if they cannot be read. */
export function CostliestIdea(): ReactElement | null {
  const t = useAllMessages();
  const words = t.lessons.costliest;
  const { value } = useFromLibrary(load);
  if (!value) return null;
  const { idea, unit, cost, rounds } = value;
  return (
    <section className="card stack" data-idea={idea}>
      <h2>{words.title}</h2>
      <div>
        <h3>{t.app.ideas[idea]}</h3>
        <p className="soft">{words[unit](cost, rounds)}</p>
      </div>
      {isLesson(idea) ? (
        <LinkButton primary to={lessonPath(idea)} icon={GraduationCap}>
          {words.lesson}
        </LinkButton>
      ) : (
        <LinkButton primary to="/puzzles/best-move" icon={Puzzle}>
          {words.puzzles}
        </LinkButton>
      )}
    </section>
  );
}
