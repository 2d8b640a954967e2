import { useInsertionEffect } from 'react';

/**
 * Sets an attribute on the page's root for as long as the component is shown, and before anything is measured. A style
 * sheet could ask the same with `:has()`, but would then have much of the table styled again at every move.
 */
export function useFlag(name: `data-${string}`): void {
  useInsertionEffect(() => {
    const root = document.getElementById('root');
    root?.setAttribute(name, '');
    return () => root?.removeAttribute(name);
  }, [name]);
}
