import { useRef, type ReactElement } from 'react';
import { CopyButton } from '../kit/CopyButton';
import { useMessages } from '../services/app';
import styles from './coach.module.css';

/** The text behind a fingerprint, all of it in sight. One changed character would spoil the check, so it can be copied. */
export function SealedText({ text }: { text: string }): ReactElement {
  const { deal } = useMessages().coach;
  const shown = useRef<HTMLElement>(null);
  return (
    <>
      <code ref={shown} className={styles.sealed} translate="no">
        {text}
      </code>
      <CopyButton
        text={text}
        label={deal.copy}
        onSelect={() => shown.current && getSelection()?.selectAllChildren(shown.current)}
      />
    </>
  );
}
