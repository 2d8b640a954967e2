import { Suspense, useEffect, type ReactElement } from 'react';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { dismiss } from '../../store/notices';
import { forgetSpeech, Speech } from '../parts/Speech';
import { CrashBoundary } from './CrashBoundary';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { Routes } from './routes';

export function App(): ReactElement {
  const [path] = useHashLocation();
  useEffect(
    () => () => {
      forgetSpeech();
      if (path === '/setup') dismiss('wrong-link');
      if (path === '/matches') dismiss('deleted', 'restored');
    },
    [path],
  );
  return (
    <Router hook={useHashLocation}>
      <Notices />
      <CrashBoundary key={path}>
        <Suspense>
          <Routes />
        </Suspense>
      </CrashBoundary>
      <Speech />
      <DropZone />
    </Router>
  );
}
