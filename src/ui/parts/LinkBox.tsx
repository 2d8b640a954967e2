import { Share2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button } from './controls';
import { CopyButton } from './CopyButton';
import { useMessages } from './messages';

/** A link to pass on, alone or after a line of text. */
export function LinkBox({ link, text }: { link: string; text?: string }): ReactElement {
  const t = useMessages();
  const field = useRef<HTMLInputElement>(null);
  const whole = text ? `${text} ${link}` : link;
  const content = text ? { text: whole } : { url: link };
  const canShare = navigator.canShare?.(content) ?? false;
  // It rejects when the player closes the sheet, and the link can still be copied whatever else goes wrong.
  const share = (): Promise<void> => navigator.share(content).catch(() => undefined);
  return (
    <>
      {text && <p>{text}</p>}
      <input
        ref={field}
        className="input"
        aria-label={t.matches.link}
        readOnly
        value={whole}
        onFocus={({ target }) => target.select()}
      />
      {canShare && (
        <Button primary icon={Share2} onClick={share}>
          {t.matches.send}
        </Button>
      )}
      <CopyButton primary={!canShare} text={whole} label={t.matches.copy} onSelect={() => field.current?.focus()} />
    </>
  );
}
