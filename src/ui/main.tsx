import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createRoot } from 'react-dom/client';
import { applyWaitingUpdate, keepOffline } from '../store/offline';
import { useSettings } from '../store/preferences';
import { keepMasterWhenInstalled, startTurnTaking } from '../store/turns';
import { App } from './app/App';
import { syncAppearance } from './app/appearance';
import { followLink } from './app/follow-link';
import { watchHistory } from './parts/navigation';
import { createServices } from './parts/services';

async function start(container: HTMLElement): Promise<void> {
  watchHistory();
  if (await applyWaitingUpdate()) return;
  await followLink().catch(reportError);
  syncAppearance();
  const services = createServices();
  await services.language.sync();
  startTurnTaking();
  createRoot(container).render(<App services={services} />);

  window.addEventListener('hashchange', () => void followLink());
  useSettings.subscribe((now, before) => now.language !== before.language && void services.language.sync());
  void keepOffline();
  keepMasterWhenInstalled();
}

const container = document.getElementById('root');
if (container) void start(container);
