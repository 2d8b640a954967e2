import type { ReactElement } from 'react';
import { fingerprintOf, type Sealed } from '../../coach/fingerprint';
import { useMessages } from '../services/app';
import styles from './coach.module.css';

export function Fingerprint({ seed, round }: { seed: string; round: Sealed }): ReactElement {
  const t = useMessages();
  return (
    <p className={styles.fingerprint}>
      <b>{t.coach.deal.fingerprint}</b> <code>{fingerprintOf(seed, round)}</code>
    </p>
  );
}
