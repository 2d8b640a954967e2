import type { Hint, Verdict } from '../../coach/advice';
import type { Reason } from '../../coach/reasons';
import { otherPip, type Placement } from '../../engine';
import type { Messages } from '../../i18n';
import type { Players } from '../parts/players';

/** The coach's findings in sentences. */

/** As in the log of moves, the half that joins comes first. */
export const nameMove = ({ coach }: Messages, move: Placement): string =>
  move.kind === 'lead'
    ? coach.move.lead(move.tile)
    : coach.move.join(`${move.pip}-${otherPip(move.tile, move.pip)}`, move.target);

export function describeReason({ coach: { reasons } }: Messages, players: Players, reason: Reason): string {
  switch (reason.code) {
    case 'shutsOut':
      return reasons.shutsOut(players.seat(reason.seat).name, reason.open);
    case 'starves':
      return reasons.starves(players.seat(reason.seat).name, reason.pip);
    case 'narrows':
      return reasons.narrows(players.seat(reason.seat).name, reason.count);
    case 'suit':
      return reasons.suit(reason.pip, reason.count);
    default:
      if ('pip' in reason) return reasons[reason.code](reason.pip);
      return 'count' in reason ? reasons[reason.code](reason.count) : reasons[reason.code];
  }
}

export const describeHint = (t: Messages, players: Players, { move, reason, close }: Hint): string =>
  [
    t.coach.hint.play(nameMove(t, move)),
    describeReason(t, players, reason),
    ...(close ? [t.coach.hint.close(nameMove(t, close))] : []),
  ].join(' ');

/** What a choice cost, if anything, and then why. */
export function describeVerdict(t: Messages, players: Players, verdict: Verdict): { price: string; advice: string } {
  const { cost, chance, better, close, reason } = verdict;
  const words = t.coach.verdict;
  // "It did best" would be untrue of a move that only came close.
  const why = reason.code === 'search' && close ? '' : describeReason(t, players, reason);
  const sentences = (...all: (string | false | null)[]): string => all.filter(Boolean).join(' ');
  return {
    price: sentences(cost > 0 && words.cost(cost), chance > 0 && words.chance(chance)),
    advice: sentences(better && words.better(nameMove(t, better)), why, close && words.close(nameMove(t, close))),
  };
}
