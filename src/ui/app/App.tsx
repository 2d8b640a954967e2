import { Suspense, useEffect, type ReactElement } from 'react';
import { dismiss } from '../../store/notices';
import { usePath } from '../parts/navigation';
import { forgetSpeech, Speech } from '../parts/Speech';
import { CrashBoundary } from './CrashBoundary';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { screenAt } from './routes';

export function App(): ReactElement {
  const path = usePath();
  useEffect(
    () => () => {
      forgetSpeech();
      if (path === '/setup') dismiss('wrong-link');
      if (path === '/matches') dismiss('deleted', 'restored');
    },
    [path],
  );
  return (
    <>
      <Notices />
      <CrashBoundary key={path}>
        <Suspense>{screenAt(path)}</Suspense>
      </CrashBoundary>
      <Speech />
      <DropZone />
    </>
  );
}
