import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../kit/controls';
import { useApp, useMessages } from '../services/app';
import type { Status } from './useFromLibrary';

/** Says why what is saved is not on the screen, so that its absence is not taken for an empty list. */
export function LibraryStatus({ status }: { status: Status }): ReactElement | null {
  const t = useMessages();
  const { changes } = useApp();
  if (status === 'loading' || status === 'ready') return null;
  return (
    <div className="card stack" role="status">
      <p>{t.matches[status]}</p>
      {status === 'failed' && (
        <Button icon={RotateCcw} onClick={() => changes.announce()}>
          {t.matches.tryAgain}
        </Button>
      )}
    </div>
  );
}
