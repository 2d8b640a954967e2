import { lazy, type ReactElement } from 'react';
import { MatchScreen } from '../game/MatchScreen';
import { HomeScreen } from '../home/HomeScreen';

const SetupScreen = lazy(() => import('../setup/SetupScreen'));
const SettingsScreen = lazy(() => import('../settings/SettingsScreen'));
const MatchesScreen = lazy(() => import('../matches/MatchesScreen'));

/** Each screen by its path. A pattern's groups are the screen's arguments. */
const ROUTES: readonly [RegExp, (...parts: (string | undefined)[]) => ReactElement][] = [
  [/^\/match\/([\w-]+)$/, (id = '') => <MatchScreen id={id} />],
  [/^\/setup$/, () => <SetupScreen />],
  [/^\/settings$/, () => <SettingsScreen />],
  [/^\/matches$/, () => <MatchesScreen />],
];

export function screenAt(path: string): ReactElement {
  for (const [pattern, screen] of ROUTES) {
    const found = pattern.exec(path);
    if (found) return screen(...found.slice(1));
  }
  return <HomeScreen />;
}
