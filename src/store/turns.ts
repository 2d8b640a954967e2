import { app } from './app';
import { takeTurns } from './create/turns';

export const startTurnTaking = (): (() => void) => takeTurns(app);

/** An installed game is expected to work offline in full, so it fetches `master` unasked. iOS tells of no install. */
export function keepMasterWhenInstalled(): void {
  const keep = (): void => void app.bots.keepMasterOffline();
  window.addEventListener('appinstalled', keep);
  if (matchMedia('(display-mode: standalone)').matches) keep();
}
