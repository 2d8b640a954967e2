import { useRef, type ReactElement } from 'react';
import { CopyButton } from './CopyButton';
import { useMessages } from './messages';

/** A link to pass on. */
export function LinkBox({ link }: { link: string }): ReactElement {
  const t = useMessages();
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={field}
        className="input"
        aria-label={t.matches.link}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton primary text={link} label={t.matches.copy} onSelect={() => field.current?.focus()} />
    </>
  );
}
