import { Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from './controls';
import { useMessages } from './messages';

/** A link to pass on. It can be copied by hand where the browser keeps the clipboard shut. */
export function LinkBox({ link }: { link: string }): ReactElement {
  const t = useMessages();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'by-hand' | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      field.current?.focus();
      setOutcome('by-hand');
    }
  }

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
      <Button primary icon={Copy} onClick={copy}>
        {t.matches.copy}
      </Button>
      <p className="soft" role="status">
        {outcome === 'copied' && t.matches.copied}
        {outcome === 'by-hand' && t.matches.copyByHand}
      </p>
    </>
  );
}
