import { Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../parts/controls';
import { useMessages } from '../parts/messages';

/** The text behind a fingerprint, all of it in sight. One changed character would spoil the check, so it can be copied. */
export function SealedText({ text }: { text: string }): ReactElement {
  const { deal } = useMessages().coach;
  const shown = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand' | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setOutcome('copyByHand');
    }
  }

  return (
    <>
      <code ref={shown} className="coach-sealed" translate="no">
        {text}
      </code>
      <Button icon={Copy} onClick={copy}>
        {deal.copy}
      </Button>
      <p className="soft" role="status">
        {outcome && deal[outcome]}
      </p>
    </>
  );
}
