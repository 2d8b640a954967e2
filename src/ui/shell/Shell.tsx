import { Suspense, useEffect, type ReactElement } from 'react';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import { LiveLog } from '../kit/LiveLog';
import { AppContext, MessagesContext, type App } from '../services/app';
import { CrashBoundary } from './CrashBoundary';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { Routes } from './routes';

export function Shell({ app }: { app: App }): ReactElement {
  const { messages } = useStore(app.language.shown);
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
      <MessagesContext value={messages}>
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
      </MessagesContext>
    </AppContext>
  );
}
