import { PARTNER, seatView, seededRandom, type PublicRound, type Round, type SeatView } from '../engine';

/** The seed for a bot's move in a match. It is a one-way hash of the match's seed, and so tells nothing of the deal. */
export const botSeed = (matchSeed: string, round: PublicRound): number =>
  seededRandom('bot', matchSeed, round.index, round.history.length).bits();

/** What the bot on turn in a match is told. The player's partner knows that a person sits opposite. */
export const botView = (round: Round): SeatView => ({
  ...seatView(round),
  ...(round.rules.teams && round.turn === PARTNER && { partner: 'person' }),
});
