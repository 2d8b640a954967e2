import type { ReactElement } from 'react';
import { fingerprintOf, type Sealed } from '../../coach/fingerprint';
import { useAllMessages } from '../services/all-messages';
import styles from './coach.module.css';

export function Fingerprint({ seed, round }: { seed: string; round: Sealed }): ReactElement {
  const t = useAllMessages();
  return (
    <p className={styles.fingerprint}>
      <b>{t.coach.deal.fingerprint}</b> <code>{fingerprintOf(seed, round)}</code>
    </p>
  );
}
