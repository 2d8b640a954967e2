import { useEffect, useEffectEvent } from 'react';

/** Listens on the window for as long as the component is shown. With `capture` it hears before any element does. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  capture = false,
): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    window.addEventListener(type, hear, capture);
    return () => window.removeEventListener(type, hear, capture);
  }, [type, capture]);
}
