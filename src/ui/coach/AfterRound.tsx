import { ArrowLeftRight, Send, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { sealedText } from '../../coach/fingerprint';
import {
  at,
  dealFor,
  isSameDeal,
  range,
  sortTiles,
  voidedBefore,
  voidingSeat,
  type Round,
  type Seat,
} from '../../engine';
import { challengeLink } from '../../links/new-match';
import type { SavedMatch } from '../../storage/entry';
import { Button } from '../kit/controls';
import { LinkBox } from '../kit/LinkBox';
import { useOnce } from '../kit/useOnce';
import { Avatar } from '../players/Avatar';
import type { Players } from '../players/players';
import { useAllMessages } from '../services/all-messages';
import { useApp } from '../services/app';
import { goTo, matchPath } from '../services/navigation';
import { Fingerprint } from './Fingerprint';
import { Fold } from './Fold';
import { SealedText } from './SealedText';
import { TileRow } from './TileRow';
import styles from './coach.module.css';

interface Ended {
  readonly saved: SavedMatch;
  /** A finished round. */
  readonly round: Round;
  readonly players: Players;
}

function SwapSeats({ saved, round, players }: Ended): ReactElement {
  const { deal } = useAllMessages().coach;
  const { newMatches } = useApp();
  const swap = useOnce(async (seat: Seat) => goTo(matchPath(await newMatches.swapSeats(saved, round.index, seat))));
  return (
    <Fold icon={ArrowLeftRight} title={deal.swap}>
      <p className="soft">{deal.swapAbout}</p>
      {range(round.rules.players)
        .slice(1)
        .map((seat) => (
          <Button key={seat} onClick={() => swap(seat)}>
            <Avatar rules={round.rules} seat={seat} />
            <span>{deal.swapWith(players.seat(seat).name)}</span>
          </Button>
        ))}
    </Fold>
  );
}

/** Not so for swapped seats, or for a record that came without its seed. */
const followsSeed = ({ match, details }: SavedMatch): boolean =>
  match.rounds.every(({ deal, index }) => isSameDeal(deal, dealFor(details.seed, index, match.rules)));

function Challenge({ saved }: Pick<Ended, 'saved'>): ReactElement {
  const { deal } = useAllMessages().coach;
  const isPossible = followsSeed(saved);
  return (
    <Fold icon={Send} title={deal.challenge}>
      <p className="soft">{isPossible ? deal.challengeAbout : deal.noChallenge}</p>
      {isPossible && <LinkBox link={challengeLink(saved)} />}
    </Fold>
  );
}

function CheckDeal({ saved: { details }, round, players }: Ended): ReactElement {
  const { deal, rules } = round;
  const t = useAllMessages();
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
            <b>{`${words.voided} · ${players.seat(seat).name}`}</b>
            <TileRow tiles={at(hands, seat)} label={t.f.and(at(hands, seat))} />
          </div>
        );
      })}
      <Fingerprint seed={details.seed} round={round} />
      <p className="soft">{words.how}</p>
      <SealedText text={sealedText(details.seed, round)} />
    </Fold>
  );
}

/** What can be done with a deal once it is no secret any more. */
export function AfterRound(ended: Ended): ReactElement {
  return (
    <>
      <SwapSeats {...ended} />
      <Challenge saved={ended.saved} />
      <CheckDeal {...ended} />
    </>
  );
}
