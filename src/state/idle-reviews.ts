import { COACH_VERSION } from '../coach/findings';
import { matchWinners, type Round } from '../engine';
import { countsForLevel, levelMatches, ownMatches, RECENT_MATCHES } from '../progress/statistics';
import type { RoundReview } from '../storage/reviews';
import type { Summary } from '../storage/summary';
import type { State } from './state';

/** Null if the coach fails. */
type Survey = (round: Round, isGauged: boolean) => Promise<RoundReview | null>;

/** Latest first: the last few of any game, and those that the player's level is taken from. */
const recentMatches = (own: readonly Summary[]): Summary[] => [
  ...new Set([...own.slice(-RECENT_MATCHES).reverse(), ...levelMatches(own).reverse()]),
];

/**
 * Makes a function that reviews the latest finished matches, round by round, for as long as `isIdle` holds. Each round
 * is stored when it is done, so the next call goes on from there.
 */
export function createIdleReviews(
  { library, saver, changes }: Pick<State, 'library' | 'saver' | 'changes'>,
  survey: Survey,
  isIdle: () => boolean,
): () => Promise<void> {
  let running: Promise<void> | null = null;

  async function work(): Promise<void> {
    const [summaries, reviews] = await Promise.all([library.finishedMatches(), library.allReviews()]);
    const stored = new Map(reviews.map(({ id, rounds }) => [id, rounds]));
    for (const summary of recentMatches(ownMatches(summaries))) {
      const { id } = summary;
      const wantsGauge = countsForLevel(summary);
      // A newer coach's figures are left as they are.
      const done = (stored.get(id) ?? []).filter(
        ({ coach = 0, gauge }) => coach > COACH_VERSION || (coach === COACH_VERSION && (gauge ?? !wantsGauge)),
      );
      if (done.length >= summary.rounds) continue;
      const saved = await library.fetchMatch(id);
      if (!saved.ok) continue;
      for (const round of saved.value.match.rounds) {
        if (done.some((review) => review.round === round.index)) continue;
        const review = isIdle() && (await survey(round, wantsGauge));
        if (!review) return;
        await saver.saveReview(id, review);
      }
      changes.announce(id);
    }
  }

  // Storage that fails is reported by the screens that read it, and the next call tries again.
  return () =>
    (running ??= work()
      .catch(() => undefined)
      .finally(() => (running = null)));
}

/** Reviews while no match is being played, so that no bot has to share the processor, and the page is in sight. */
export function reviewerOf(state: State): () => Promise<void> {
  function isIdle(): boolean {
    const { saved } = state.session.sessionStore.getState();
    return !document.hidden && (!saved || matchWinners(saved.match) !== null);
  }
  const review = createIdleReviews(state, state.coach.askSurvey, isIdle);
  const resume = (): void => void (isIdle() && review());
  state.session.sessionStore.subscribe((now, before) => now.saved !== before.saved && resume());
  document.addEventListener('visibilitychange', resume);
  return review;
}
