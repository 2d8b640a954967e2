import { RotateCcw } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { at } from '../../engine';
import { fetchMatch } from '../../store/library';
import type { OwnMistake } from '../../store/weak-spots';
import { Exercise } from '../exercise/Exercise';
import { useAllMessages } from '../parts/all-messages';
import { Button } from '../parts/controls';
import { useTitle } from '../parts/hooks';
import { goBack, replaceWith } from '../parts/navigation';
import { Page } from '../parts/Page';
import { gameName } from '../parts/players';
import { LibraryStatus } from '../saved/LibraryStatus';
import { useFromLibrary } from '../saved/useFromLibrary';
import { learnedNow, markLearned, PATH } from './learned';
import { mistakeTask, retrialOf, type Retrial } from './mistake-task';
import { addressOf, loadMistakes, mistakePath, unsolved } from './mistakes';

function Notice({ children }: { children: ReactNode }): ReactElement {
  return (
    <Page title={useAllMessages().lessons.mistakes.heading} parent={PATH}>
      {children}
    </Page>
  );
}

interface RetryProps {
  readonly mistake: OwnMistake;
  readonly onNext: () => void;
}

function Retry({ mistake, retrial, onNext }: RetryProps & { retrial: Retrial }): ReactElement {
  const t = useAllMessages();
  const words = t.lessons.mistakes;
  const task = useMemo(() => mistakeTask(t, retrial), [t, retrial]);
  useTitle(`${words.heading} · ${t.app.name}`);
  return (
    <Exercise
      task={task}
      title={words.heading}
      subtitle={`${gameName(t, task.position.rules)} · ${t.f.date(mistake.finishedAt)}`}
      nextLabel={t.lessons.next}
      onResult={(result) => result === 'met' && markLearned(mistake.key)}
      onNext={onNext}
      onBack={() => goBack(PATH)}
    />
  );
}

async function prepare(id: string, round: number, move: number): Promise<Retrial> {
  const saved = await fetchMatch(id);
  if (!saved.ok) throw new Error('The match cannot be read.');
  return retrialOf(at(saved.value.match.rounds, round), move);
}

/** Waits for the coach to weigh every move, so that each try is then answered at once. */
function Prepared({ mistake, onNext }: RetryProps): ReactElement {
  const t = useAllMessages();
  const { id, round, move } = mistake;
  const [state, setState] = useState<Retrial | 'working' | 'failed'>('working');
  useEffect(() => {
    if (state === 'working') prepare(id, round, move).then(setState, () => setState('failed'));
  }, [id, round, move, state]);

  if (typeof state === 'object') return <Retry mistake={mistake} retrial={state} onNext={onNext} />;
  return (
    <Notice>
      <p className="card" role="status">
        {state === 'working' ? t.coach.review.working : t.lessons.mistakes.failed}
      </p>
      {state === 'failed' && (
        <Button primary icon={RotateCcw} onClick={() => setState('working')}>
          {t.lessons.mistakes.retry}
        </Button>
      )}
    </Notice>
  );
}

/** `which` is a mistake's match, round and move. */
export default function MistakeScreen({ which }: { which: string }): ReactElement {
  const words = useAllMessages().lessons.mistakes;
  const { status, value: mistakes } = useFromLibrary(loadMistakes);
  const mistake = mistakes?.find((each) => addressOf(each) === which);
  if (!mistakes || !mistake) {
    return <Notice>{mistakes ? <p className="card">{words.gone}</p> : <LibraryStatus status={status} />}</Notice>;
  }

  function goOn(later: readonly OwnMistake[]): void {
    const [next] = unsolved(later, learnedNow());
    if (next) replaceWith(mistakePath(next));
    else goBack(PATH);
  }

  return <Prepared key={which} mistake={mistake} onNext={() => goOn(mistakes.slice(mistakes.indexOf(mistake) + 1))} />;
}
