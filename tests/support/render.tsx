import { render } from '@testing-library/react';
import type { ReactElement } from 'react';
import { browserPlatform } from '../../src/state/browser';
import { AppContext, createApp } from '../../src/ui/services/app';
import { Shell } from '../../src/ui/shell/Shell';

export const newApp = () => createApp(browserPlatform());

/** The app of one test file. */
export let app = newApp();

/** As after a reload: only what is stored is left. */
export const renewApp = () => void (app = newApp());

export const renderGame = () => render(<Shell app={app} />);

/** Renders a screen or a part without the shell round it. */
export function renderAlone(element: ReactElement, own = app) {
  return render(element, { wrapper: ({ children }) => <AppContext value={own}>{children}</AppContext> });
}
