import { GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import { lessonPath } from '../../../progress/next-step';
import { costliestIdea, type CostlyIdea } from '../../../progress/weak-spots';
import type { Library } from '../../../state/library';
import { LinkButton } from '../../kit/controls';
import { useFromLibrary } from '../../saved/useFromLibrary';
import { useMessages } from '../../services/app';

const load = async (library: Library): Promise<CostlyIdea | null> =>
  costliestIdea(...(await Promise.all([library.finishedMatches(), library.allReviews()])));

/** The screen reads the same records, and says so if they cannot be read. */
export function CostliestIdea(): ReactElement | null {
  const t = useMessages();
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
      <LinkButton primary to={lessonPath(idea)} icon={GraduationCap}>
        {words.lesson}
      </LinkButton>
    </section>
  );
}
