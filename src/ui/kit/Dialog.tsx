import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../services/app';
import { takeOverBack } from '../services/navigation';
import { classes } from './classes';
import { IconButton } from './controls';
import { LiveLog } from './LiveLog';
import { RootFlag } from './RootFlag';
import styles from './dialog.module.css';

/**
 * A press that lands on the element itself is on its backdrop. Its click alone would not do: one that begins inside and
 * ends outside, as when text is selected, is sent to the element too.
 */
function onBackdropClick(dialog: HTMLElement, action: () => void, signal: AbortSignal): void {
  let isOutside = false;
  dialog.addEventListener('pointerdown', ({ target }) => (isOutside = target === dialog), { signal });
  dialog.addEventListener('pointerup', ({ target }) => (isOutside &&= target === dialog), { signal });
  dialog.addEventListener('click', ({ target }) => isOutside && target === dialog && action(), { signal });
}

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
  const closed = useEffectEvent(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const shown = new AbortController();
    dialog.showModal();
    dialog.addEventListener('close', () => dialog.open || closed(), { signal: shown.signal });
    onBackdropClick(dialog, () => dialog.close(), shown.signal);
    takeOverBack(() => dialog.close(), shown.signal);
    return () => {
      shown.abort();
      dialog.close();
    };
  }, []);

  useEffect(() => () => void window.dispatchEvent(new Event('dialog-closed')), []);

  return (
    <dialog ref={ref} className={styles.dialog} aria-labelledby={heading}>
      <div className={styles.head}>
        <h2 id={heading}>{title}</h2>
        <IconButton icon={X} label={t.app.close} onClick={onClose} />
      </div>
      <div className={classes('stack', styles.body)}>{children}</div>
      <LiveLog inDialog />
      <RootFlag name="data-dialog" />
    </dialog>
  );
}
