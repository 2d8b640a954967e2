import type { ReactElement } from 'react';
import { fingerprintOf } from '../../coach/fingerprint';
import type { Deal } from '../../engine';
import { useAllMessages } from '../services/all-messages';
import styles from './coach.module.css';

export function Fingerprint({ seed, round, deal }: { seed: string; round: number; deal: Deal }): ReactElement {
  const t = useAllMessages();
  return (
    <p className={styles.fingerprint}>
      <b>{t.coach.deal.fingerprint}</b> <code>{fingerprintOf(seed, round, deal)}</code>
    </p>
  );
}
