import { isPlacement, seededRandom, sideOf, type PublicRound, type Seat, type Side } from '../../engine';

export type Mood = 'calm' | 'pleased' | 'sorry';

const REMARKS = ['aha', 'stuck', 'sorry'] as const;

export interface Reaction {
  readonly mood: Mood;
  readonly remark?: (typeof REMARKS)[number] | undefined;
}

/** The look of a seat once a round or a match has its winners. A tie leaves those who share it calm. */
export function reactionToWinners({ rules }: PublicRound, seat: Seat, winners: readonly Side[]): Reaction {
  if (!winners.includes(sideOf(rules, seat))) return { mood: 'sorry' };
  return { mood: winners.length === 1 ? 'pleased' : 'calm' };
}

/** How a seat takes what has just happened. It reads only what an onlooker knows, so it can give no tile away. */
export function reactionOf(round: PublicRound, seat: Seat): Reaction {
  const { rules, history, result } = round;
  if (result) return reactionToWinners(round, seat, result.winners);
  const ownLast = history.findLast((turn) => turn.seat === seat);
  if (ownLast && !isPlacement(ownLast.move)) return { mood: 'sorry' };

  // The look lasts a lap, since at a table of two the seat moves again at once.
  const stuck = history.findLastIndex(({ move }) => !isPlacement(move));
  const victim = history[stuck];
  if (!victim || stuck < history.length - rules.players || sideOf(rules, victim.seat) === sideOf(rules, seat))
    return { mood: 'calm' };
  const cause = history.slice(0, stuck).findLastIndex(({ move }) => isPlacement(move));
  if (history[cause]?.seat !== seat) return { mood: 'calm' };

  // A draw is too common for words, and half of the passes go without.
  const choice = seededRandom('remark', round.index, cause).below(2 * REMARKS.length);
  return { mood: 'pleased', remark: victim.move.kind === 'pass' ? REMARKS[choice] : undefined };
}
