import { RotateCcw } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { at } from '../../../engine';
import type { OwnMistake } from '../../../progress/weak-spots';
import { Exercise } from '../../exercise/Exercise';
import { Button } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { gameName } from '../../players/players';
import { LibraryStatus } from '../../saved/LibraryStatus';
import { useFromLibrary } from '../../saved/useFromLibrary';
import { useApp, useMessages, type App } from '../../services/app';
import { goBack, replaceWith } from '../../services/navigation';
import { useTitle } from '../../services/viewport';
import { PATH, useLearned } from './learned';
import { mistakeTask, retrialOf, type Retrial } from './mistake-task';
import { addressOf, loadMistakes, mistakePath, unsolved } from './mistakes';

function Notice({ children }: { children: ReactNode }): ReactElement {
  return (
    <Page title={useMessages().lessons.mistakes.heading} parent={PATH}>
      {children}
    </Page>
  );
}

interface RetryProps {
  readonly mistake: OwnMistake;
  readonly onNext: () => void;
}

function Retry({ mistake, retrial, onNext }: RetryProps & { retrial: Retrial }): ReactElement {
  const t = useMessages();
  const words = t.lessons.mistakes;
  const { markLearned } = useLearned();
  const task = useMemo(() => mistakeTask(t, retrial), [t, retrial]);
  useTitle(words.heading);
  return (
    <Exercise
      task={task}
      title={words.heading}
      subtitle={t.f.facts(gameName(t, task.position.rules), t.f.date(mistake.finishedAt))}
      nextLabel={t.lessons.next}
      onResult={(result) => result === 'met' && markLearned(mistake.key)}
      onNext={onNext}
      onBack={() => goBack(PATH)}
    />
  );
}

async function prepare({ library, coach }: App, id: string, round: number, move: number): Promise<Retrial> {
  const saved = await library.fetchMatch(id);
  if (!saved.ok) throw new Error('The match cannot be read.');
  return retrialOf(coach, at(saved.value.match.rounds, round), move);
}

/** Waits for the coach to weigh every move, so that each try is then answered at once. */
function Prepared({ mistake, onNext }: RetryProps): ReactElement {
  const t = useMessages();
  const app = useApp();
  const { id, round, move } = mistake;
  const [state, setState] = useState<Retrial | 'working' | 'failed'>('working');
  useEffect(() => {
    if (state === 'working') prepare(app, id, round, move).then(setState, () => setState('failed'));
  }, [app, id, round, move, state]);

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
  const words = useMessages().lessons.mistakes;
  const { status, value: mistakes } = useFromLibrary(loadMistakes);
  const { learnedNow } = useLearned();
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
