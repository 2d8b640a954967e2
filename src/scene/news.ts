import { HUMAN, type Pip, type PublicRound, type Seat, type Turn } from '../engine';

/** What the others have done since the player last moved. With one opponent, the newest tile says it all. */
export const turnsSincePlayer = ({ rules, history }: PublicRound): readonly Turn[] =>
  rules.players > 2 ? history.slice(history.findLastIndex(({ seat }) => seat === HUMAN) + 1) : [];

/** The numbers that were open when the seat passed, highest first. Null unless its last move was a pass. */
export function passedOn({ history, events }: PublicRound, seat: Seat): Pip[] | null {
  const last = history.findLastIndex((turn) => turn.seat === seat);
  const pass = events.find(({ kind, move }) => kind === 'passed' && move === last);
  return pass && 'lacks' in pass ? pass.lacks.toSorted((a, b) => b - a) : null;
}
