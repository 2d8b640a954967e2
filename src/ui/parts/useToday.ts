import { useSyncExternalStore } from 'react';

const DAY_MS = 86_400_000;
const CHECK_MS = 10_000;

/** The days since 1970 by the player's own calendar, so that it changes at their midnight. */
export const dayOf = (date: Date): number => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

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
