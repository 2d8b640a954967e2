import { useSyncExternalStore } from 'react';
import { dayOf } from '../../progress/days';

const CHECK_MS = 10_000;

/** One timer set for midnight would come late after the device has slept, so the clock is looked at now and then. */
function watchClock(listener: () => void): () => void {
  const timer = setInterval(listener, CHECK_MS);
  document.addEventListener('visibilitychange', listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', listener);
  };
}

export const useToday = (): number => useSyncExternalStore(watchClock, () => dayOf(new Date()));
