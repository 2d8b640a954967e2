import { awardsOf, HUMAN, sideOf, sum, type Round } from '../engine';

/** What the players of a game keep count of, for the player's side. */
export const FEATS = ['roundsWon', 'blocksWon', 'passesForced', 'capicuas'] as const;

export type Feats = Readonly<Record<(typeof FEATS)[number], number>>;

export const addFeats = (all: readonly Feats[]): Feats =>
  Object.fromEntries(FEATS.map((feat) => [feat, sum(all.map((feats) => feats[feat]))])) as Feats;

export function featsIn(round: Round): Feats {
  const { rules, result, history } = round;
  const isOurs = (seat: number): boolean => sideOf(rules, seat) === sideOf(rules, HUMAN);
  const isWon = result?.winners.length === 1 && result.winners[0] === sideOf(rules, HUMAN);
  // An opponent's pass is forced by whoever laid the last tile before it.
  const forced = history.filter(({ seat, move }, index) => {
    if (move.kind !== 'pass' || isOurs(seat)) return false;
    const laid = history.slice(0, index).findLast((turn) => 'tile' in turn.move);
    return laid && isOurs(laid.seat);
  });
  return {
    roundsWon: Number(isWon),
    blocksWon: Number(isWon && result.end === 'blocked'),
    passesForced: forced.length,
    capicuas: awardsOf(round).filter(({ kind, side }) => kind === 'capicua' && side === sideOf(rules, HUMAN)).length,
  };
}
