import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { readAgain } from '../../store/library';
import { Button } from '../parts/controls';
import { useMessages } from '../parts/messages';
import type { Status } from './useFromLibrary';

/** Says why what is saved is not on the screen, so that its absence is not taken for an empty list. */
export function LibraryStatus({ status }: { status: Status }): ReactElement | null {
  const t = useMessages();
  if (status === 'loading' || status === 'ready') return null;
  return (
    <div className="card stack" role="status">
      <p>{t.matches[status]}</p>
      {status === 'failed' && (
        <Button icon={RotateCcw} onClick={() => readAgain()}>
          {t.matches.tryAgain}
        </Button>
      )}
    </div>
  );
}
