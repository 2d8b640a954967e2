import { Share2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button } from './controls';
import { CopyButton } from './CopyButton';
import { useMessages } from './messages';

/** A link to pass on. */
export function LinkBox({ link }: { link: string }): ReactElement {
  const t = useMessages();
  const field = useRef<HTMLInputElement>(null);
  const canShare = navigator.canShare?.({ url: link }) ?? false;
  // It rejects when the player closes the sheet, and the link can still be copied whatever else goes wrong.
  const share = (): Promise<void> => navigator.share({ url: link }).catch(() => undefined);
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
      {canShare && (
        <Button primary icon={Share2} onClick={share}>
          {t.matches.send}
        </Button>
      )}
      <CopyButton primary={!canShare} text={link} label={t.matches.copy} onSelect={() => field.current?.focus()} />
    </>
  );
}
