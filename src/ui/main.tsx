import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createRoot } from 'react-dom/client';
import { applyWaitingUpdate, keepOffline } from '../store/offline';
import { isInstant } from '../store/pace';
import { useSettings } from '../store/preferences';
import { keepMasterWhenInstalled, startTurnTaking } from '../store/turns';
import { App } from './app/App';
import { syncAppearance } from './app/appearance';
import { followLink } from './app/follow-link';
import { watchHistory } from './parts/navigation';
import { createServices } from './parts/services';

/** Reviews that nobody has asked for wait until the game has settled. */
const REVIEWS_AFTER_MS = 20_000;

async function start(container: HTMLElement): Promise<void> {
  watchHistory();
  if (await applyWaitingUpdate()) return;
  await followLink().catch(reportError);
  syncAppearance();
  const services = createServices();
  await services.language.sync();
  startTurnTaking();
  createRoot(container).render(<App services={services} />);

  services.motion.load();
  window.addEventListener('hashchange', () => void followLink());
  useSettings.subscribe((now, before) => now.language !== before.language && void services.language.sync());
  void keepOffline();
  const review = async (): Promise<void> => (await import('../store/idle-reviews')).keepReviewing();
  // If that part cannot be fetched now, Statistics asks for it again.
  setTimeout(() => isInstant() || review().catch(() => undefined), REVIEWS_AFTER_MS);
  keepMasterWhenInstalled();
}

const container = document.getElementById('root');
if (container) void start(container);
