import { X } from 'lucide-react';
import { useEffect, useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './controls';
import { useMessages } from './messages';
import { takeOverBack } from './navigation';
import './dialog.css';

/** Sent to the window once a dialog is gone and the focus is back. */
export const DIALOG_CLOSED = 'dialog-closed';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back afterwards. */
export function Dialog({ title, onClose, children }: DialogProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const shown = new AbortController();
    dialog.showModal();
    // A press that lands on the element itself is on its backdrop.
    dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close(), { signal: shown.signal });
    takeOverBack(() => dialog.close(), shown.signal);
    return () => {
      shown.abort();
      dialog.close();
    };
  }, []);

  useEffect(() => () => void window.dispatchEvent(new Event(DIALOG_CLOSED)), []);

  return (
    <dialog
      ref={ref}
      className="dialog"
      aria-labelledby={heading}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <div className="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon={X} label={t.app.close} onClick={onClose} />
      </div>
      <div className="dialog-body stack">{children}</div>
    </dialog>
  );
}
