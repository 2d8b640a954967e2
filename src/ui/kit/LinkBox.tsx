import { Share2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useMessages } from '../services/app';
import { Button } from './controls';
import { CopyButton } from './CopyButton';

/** A link to pass on, alone or after a line of text. `link` is what follows the game's own address. */
export function LinkBox({ link, text }: { link: string; text?: string }): ReactElement {
  const t = useMessages();
  const field = useRef<HTMLInputElement>(null);
  const url = location.origin + location.pathname + link;
  const whole = text ? `${text} ${url}` : url;
  // Firefox on Android passes on a `url` and ignores a `text`.
  const content = { url, ...(text && { text }) };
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
