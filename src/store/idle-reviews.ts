import { matchWinners } from '../engine';
import { app } from './app';
import { askSurvey } from './coach-client';
import { createIdleReviews } from './create/idle-reviews';

/** No match is being played, so no bot has to share the processor, and the page is in sight. */
function isIdle(): boolean {
  const { saved } = app.session.useSession.getState();
  return !document.hidden && (!saved || matchWinners(saved.match) !== null);
}

export const reviewWhileIdle: () => Promise<void> = createIdleReviews(app, askSurvey, isIdle);

/** Now, and whenever the page becomes idle again. */
export function keepReviewing(): void {
  const resume = (): void => void (isIdle() && reviewWhileIdle());
  app.session.useSession.subscribe((now, before) => now.saved !== before.saved && resume());
  document.addEventListener('visibilitychange', resume);
  resume();
}
