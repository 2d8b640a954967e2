import { useRef } from 'react';

/** For a button whose work takes a moment: further presses do nothing until it is done. */
export function useOnce<Args extends unknown[]>(work: (...args: Args) => Promise<void>): (...args: Args) => void {
  const isBusy = useRef(false);
  return (...args) => {
    if (isBusy.current) return;
    isBusy.current = true;
    void work(...args).finally(() => (isBusy.current = false));
  };
}
