import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { sealedText } from '../../coach/fingerprint';
import { at, sortTiles, voidedBefore, voidingSeat } from '../../engine';
import { Avatar } from '../players/Avatar';
import { useMessages } from '../services/app';
import type { Ended } from './AfterRound';
import { Fold } from './Fold';
import { SealedText } from './SealedText';
import { TileRow } from './TileRow';
import styles from './coach.module.css';

/** A finished round's deal, and the text that its fingerprint was taken from. */
export function CheckDeal({ saved: { details }, round, players }: Ended): ReactElement {
  const { deal, rules } = round;
  const t = useMessages();
  const words = t.coach.deal;
  return (
    <Fold icon={ShieldCheck} title={words.check}>
      <ul className={styles.seats}>
        {deal.hands.map(sortTiles).map((hand, seat) => (
          <li key={seat}>
            <Avatar rules={rules} seat={seat} />
            <bdi>{players.seat(seat).name}</bdi>
            <TileRow tiles={hand} label={t.f.and(hand)} />
          </li>
        ))}
      </ul>
      {deal.pile.length > 0 && (
        <div className={styles.section} data-part="coach-section">
          <b>{rules.draw === 'none' ? words.outOfPlay : words.pile}</b>
          <TileRow tiles={deal.pile} label={t.f.and(deal.pile)} />
        </div>
      )}
      {voidedBefore(details.seed, round).map((voided, index) => {
        const [seat, hands] = [voidingSeat(voided, rules), voided.hands.map(sortTiles)];
        return (
          <div key={index} className={styles.section}>
            <b>{t.f.facts(words.voided, players.seat(seat).name)}</b>
            <TileRow tiles={at(hands, seat)} label={t.f.and(at(hands, seat))} />
          </div>
        );
      })}
      <p className="soft">{words.how}</p>
      <SealedText text={sealedText(details.seed, round)} />
    </Fold>
  );
}
