import { applyMove, HUMAN, PARTNER, isPlacement, lastEvents, legalMoves, type Move, type Round } from '../../engine';
import { canKeep, type Ending, type World } from './search';
import type { Theme } from './types';

const goesOut =
  (seat: number): Ending =>
  ({ result, turn }) =>
    result?.end === 'out' && turn === seat;

/** How a round of each theme is sure to end. */
export const ENDINGS: Readonly<Record<Theme, Ending>> = {
  out: goesOut(HUMAN),
  partner: goesOut(PARTNER),
  block: ({ result }) => result?.end === 'blocked' && result.winners.join() === String(HUMAN),
  starve: () => true,
  fives: () => true,
};

const mustPass = (round: Round): boolean => !round.result && !legalMoves(round).some(isPlacement);

/** The theme whose claim holds in every deal after the answer. It must set the answer apart from some rival. */
export function themeOf(deals: readonly Round[], worlds: readonly World[], rivals: readonly Move[]): Theme | null {
  const scores = ({ round }: World): boolean =>
    lastEvents(round).some((event) => event.kind === 'awarded' && event.award.kind === 'count');
  if (worlds.every(scores)) return 'fives';

  const rivalsAll = (test: (rounds: Round[]) => boolean): boolean =>
    rivals.every((rival) => test(deals.map((deal) => applyMove(deal, rival))));
  for (const theme of ['partner', 'block', 'out'] as const) {
    const ending = ENDINGS[theme];
    const ensure = (rounds: Round[]): boolean =>
      canKeep(
        rounds.map((round) => ({ round, promised: -Infinity })),
        ending,
      );
    if (canKeep(worlds, ending) && !rivalsAll(ensure)) return theme;
  }
  const starves = (rounds: Round[]): boolean => rounds.every(mustPass);
  return starves(worlds.map(({ round }) => round)) && !rivalsAll(starves) ? 'starve' : null;
}
