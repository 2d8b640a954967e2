import { Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useMessages } from '../services/app';
import { Button } from './controls';

interface CopyButtonProps {
  readonly text: string;
  readonly label: string;
  readonly primary?: boolean;
  /** Selects the text in the page, for where the browser keeps the clipboard shut. */
  readonly onSelect: () => void;
}

export function CopyButton({ text, label, primary, onSelect }: CopyButtonProps): ReactElement {
  const { app } = useMessages();
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand' | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      onSelect();
      setOutcome('copyByHand');
    }
  }

  return (
    <>
      <Button primary={primary} icon={Copy} onClick={copy}>
        {label}
      </Button>
      <p className="soft" role="status">
        {outcome && app[outcome]}
      </p>
    </>
  );
}
