import './kit/tokens.css';
import './kit/base.css';
import './kit/controls.css';
import { createRoot } from 'react-dom/client';
import { browserPlatform } from '../state/browser';
import { applyWaitingUpdate } from '../state/offline';
import { takeTurns } from '../state/turns';
import { createApp, type App } from './services/app';
import { watchHistory } from './services/navigation';
import { syncAppearance } from './shell/appearance';
import { followLink } from './shell/follow-link';
import { Shell } from './shell/Shell';

/** Reviews that nobody has asked for wait until the game has settled. */
const REVIEWS_AFTER_MS = 20_000;

/** Where not even English has come, no catalogue is there to say so. */
const NO_LANGUAGE = 'Dominoes could not be loaded. Check the connection, and reload the page.';

/** What goes on for as long as the page lives, once its first screen is up. */
function keepRunning(app: App): void {
  const { language, bots, clock } = app;
  const keepLanguage = (): Promise<void> => app.offline.keepLanguage(language.shown.getState().code);
  void app.offline.keep().then(keepLanguage);
  language.shown.subscribe(() => void keepLanguage());
  // A hidden page may be closed without warning, and its timers hardly run.
  document.addEventListener('visibilitychange', () => void app.saver.flush().then(app.retries.tryNow));

  const review = async (): Promise<void> => app.part((await import('../state/idle-reviews')).reviewerOf)();
  // If that part cannot be fetched now, Statistics asks for it again.
  setTimeout(() => clock.isInstant || review().catch(() => undefined), REVIEWS_AFTER_MS);

  // An installed game is expected to work offline in full, so it fetches `master` unasked. iOS tells of no install.
  window.addEventListener('appinstalled', () => void bots.keepMasterOffline());
  if (matchMedia('(display-mode: standalone)').matches) void bots.keepMasterOffline();
}

async function start(container: HTMLElement): Promise<void> {
  const app = createApp(browserPlatform());
  watchHistory();
  if (await applyWaitingUpdate()) return;
  await followLink(app).catch(reportError);
  window.addEventListener('hashchange', () => void followLink(app));
  syncAppearance(app);
  await app.language.sync();
  if (!app.language.shown.getState().messages) return container.append(NO_LANGUAGE);
  takeTurns(app);
  createRoot(container).render(<Shell app={app} />);
  keepRunning(app);
}

const container = document.getElementById('root');
if (container) void start(container);
