import { Suspense, useEffect, type ReactElement } from 'react';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import { LiveLog } from '../kit/LiveLog';
import { AppContext, type App } from '../services/app';
import { LanguageContext } from '../services/messages';
import { CrashBoundary } from './CrashBoundary';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { Routes } from './routes';

export function Shell({ app }: { app: App }): ReactElement {
  const language = useStore(app.language.shown);
  useEffect(() => app.input.watch(), [app]);
  const [path] = useHashLocation();
  useEffect(
    () => () => {
      app.speech.forget();
      app.notices.dismiss('other-tab');
      if (path === '/setup') app.notices.dismiss('wrong-link');
      if (path === '/matches') app.notices.dismiss('deleted', 'restored');
    },
    [app, path],
  );
  return (
    <AppContext value={app}>
      <LanguageContext value={language}>
        <Router hook={useHashLocation}>
          <Notices />
          <CrashBoundary key={path}>
            <Suspense>
              <Routes />
            </Suspense>
          </CrashBoundary>
          <LiveLog />
          <DropZone />
        </Router>
      </LanguageContext>
    </AppContext>
  );
}
