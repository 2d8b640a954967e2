import { Suspense, useEffect, useState, type ReactElement } from 'react';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import { dismiss } from '../../store/notices';
import { LiveLog } from '../parts/LiveLog';
import { LanguageContext } from '../parts/messages';
import { createServices, ServicesContext, type Services } from '../parts/services';
import { CrashBoundary } from './CrashBoundary';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { Routes } from './routes';

/** `services` is for a caller that has prepared them, as by loading the language. */
export function App(props: { services?: Services }): ReactElement {
  const [services] = useState(props.services ?? createServices);
  const language = useStore(services.language.shown);
  useEffect(() => services.input.watch(), [services]);
  const [path] = useHashLocation();
  useEffect(
    () => () => {
      services.speech.forget();
      dismiss('other-tab');
      if (path === '/setup') dismiss('wrong-link');
      if (path === '/matches') dismiss('deleted', 'restored');
    },
    [services, path],
  );
  return (
    <ServicesContext value={services}>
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
    </ServicesContext>
  );
}
