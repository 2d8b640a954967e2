import { useLayoutEffect } from 'react';

/**
 * Sets an attribute on the page's root for as long as it is shown, and before its later siblings are measured. A style
 * sheet could ask the same with `:has()`, but would then have much of the table styled again at every move.
 */
export function RootFlag({ name }: { name: `data-${string}` }): null {
  useLayoutEffect(() => {
    const root = document.getElementById('root');
    root?.setAttribute(name, '');
    return () => root?.removeAttribute(name);
  }, [name]);
  return null;
}
