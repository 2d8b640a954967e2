import type { ReactElement } from 'react';
import { en } from '../../src/i18n/en';
import { browserPlatform } from '../../src/state/browser';
import { INSTANT_CLOCK } from '../../src/state/clock';
import { AppContext, createApp, MessagesContext } from '../../src/ui/services/app';
import { Shell } from '../../src/ui/shell/Shell';
import { render } from './mount';

export function newApp(clock = INSTANT_CLOCK) {
  const made = createApp({ ...browserPlatform(), clock });
  made.language.shown.setState({ messages: en });
  return made;
}

/** The app of one test file. */
export let app = newApp();

/** As after a reload: only what is stored is left. */
export const renewApp = (clock = INSTANT_CLOCK) => void (app = newApp(clock));

export const renderGame = () => render(<Shell app={app} />);

/** Renders a screen or a part without the shell round it. */
export function renderAlone(element: ReactElement, own = app) {
  return render(
    <AppContext value={own}>
      <MessagesContext value={en}>{element}</MessagesContext>
    </AppContext>,
  );
}
