import { ArrowLeftRight, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { dealFor, isSameDeal, range, type Round, type Seat } from '../../engine';
import { challengeLink } from '../../links/new-match';
import type { SavedMatch } from '../../storage/entry';
import { Button } from '../kit/controls';
import { LinkBox } from '../kit/LinkBox';
import { useOnce } from '../kit/useOnce';
import { Avatar } from '../players/Avatar';
import type { Players } from '../players/players';
import { useApp, useMessages } from '../services/app';
import { goTo, matchPath } from '../services/navigation';
import { Fold } from './Fold';

export interface Ended {
  readonly saved: SavedMatch;
  /** A finished round. */
  readonly round: Round;
  readonly players: Players;
}

function SwapSeats({ saved, round, players }: Ended): ReactElement {
  const { deal } = useMessages().coach;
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
  const { deal } = useMessages().coach;
  const isPossible = followsSeed(saved);
  return (
    <Fold icon={Send} title={deal.challenge}>
      <p className="soft">{isPossible ? deal.challengeAbout : deal.noChallenge}</p>
      {isPossible && <LinkBox link={challengeLink(saved)} />}
    </Fold>
  );
}

/** What can be done with a deal once it is no secret any more. */
export function AfterRound(ended: Ended): ReactElement {
  return (
    <>
      <SwapSeats {...ended} />
      <Challenge saved={ended.saved} />
    </>
  );
}
