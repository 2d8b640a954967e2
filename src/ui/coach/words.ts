import type { Hint, Verdict } from '../../coach/advice';
import type { Reason } from '../../coach/reasons';
import type { Placement } from '../../engine';
import type { AllMessages } from '../../i18n';
import type { Players } from '../parts/players';

/** The coach's findings in sentences. */

/** As in the log of moves, the half that joins comes first. */
export const nameMove = ({ coach }: AllMessages, move: Placement): string =>
  move.kind === 'lead' ? coach.move.lead(move.tile) : coach.move.join(move.tile, move.target);

const sentences = (...all: (string | false | null)[]): string => all.filter(Boolean).join(' ');

function describeReason(
  { coach: { reasons }, game: { awards } }: AllMessages,
  players: Players,
  reason: Reason,
): string {
  switch (reason.code) {
    case 'shutsOut':
      return reasons.shutsOut(players.seat(reason.seat).name, reason.open);
    case 'starves':
      return reasons.starves(players.seat(reason.seat).name, reason.pip);
    case 'narrows':
      return reasons.narrows(players.seat(reason.seat).name, reason.count);
    case 'out':
      return sentences(reasons.out, reason.bonus ? (awards[reason.bonus].call ?? null) : null);
    case 'paidPass':
      return reasons.paidPass(awards[reason.bonus].name, reason.count);
    case 'suit':
      return reasons.suit(reason.pip, reason.count);
    default:
      if ('pip' in reason) return reasons[reason.code](reason.pip);
      return 'count' in reason ? reasons[reason.code](reason.count) : reasons[reason.code];
  }
}

/** "It does best" is left unsaid when another move does as well. */
const why = (t: AllMessages, players: Players, { reason, close }: Hint | Verdict): string =>
  reason.code === 'search' && close ? '' : describeReason(t, players, reason);

/** The table lights the place, so the tile alone is named. */
export function describeHint(t: AllMessages, players: Players, hint: Hint): string {
  const { move, close } = hint;
  const words = t.coach.hint;
  const caveat = close && (close.tile === move.tile ? words.closeEnd : words.close(close.tile));
  return sentences(words.play(move.tile), why(t, players, hint), caveat);
}

export function describeVerdict(t: AllMessages, players: Players, verdict: Verdict): string {
  const { cost, chance, better, close } = verdict;
  const words = t.coach.verdict;
  return sentences(
    cost > 0 && words.cost(cost),
    chance > 0 && words.chance(chance),
    better && words.better(nameMove(t, better)),
    why(t, players, verdict),
    close && words.close(nameMove(t, close)),
  );
}
