import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '../../kit/controls';
import { LibraryStatus } from '../../saved/LibraryStatus';
import { useFromLibrary } from '../../saved/useFromLibrary';
import { useMessages } from '../../services/app';
import { loadMistakes, mistakePath, unsolved } from './mistakes';

export function OwnMistakes({ learned }: { learned: readonly string[] }): ReactElement {
  const words = useMessages().lessons.mistakes;
  const { status, value } = useFromLibrary(loadMistakes);
  const waiting = value && unsolved(value, learned);
  return (
    <section className="card stack">
      <div>
        <h2>{words.title}</h2>
        <p className="soft">{words.about}</p>
      </div>
      <LibraryStatus status={status} />
      {waiting?.length === 0 && <p>{words.none}</p>}
      {waiting?.[0] && (
        <LinkButton to={mistakePath(waiting[0])} icon={RotateCcw}>
          {words.waiting(waiting.length)}
        </LinkButton>
      )}
    </section>
  );
}
