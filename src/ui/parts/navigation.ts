import { useSyncExternalStore } from 'react';

/** A screen's address is a path after the `#`, such as `/match/3f2a`. */

interface Step {
  /** The path that Back leads to; null when it leads out of the game. */
  readonly from: string | null;
}

const listeners = new Set<() => void>();

const pathOf = (hash: string): string => (hash.startsWith('#/') ? hash.slice(1) : '/');

export const currentPath = (): string => pathOf(location.hash);

const cameFrom = (): string | null => (history.state as Step | null)?.from ?? null;

const announce = (): void => listeners.forEach((listener) => listener());

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

window.addEventListener('hashchange', ({ oldURL }) => {
  // A plain link made this step, so it does not yet know where it came from.
  if (history.state === null) history.replaceState({ from: pathOf(new URL(oldURL).hash) } satisfies Step, '');
  announce();
});

export const usePath = (): string => useSyncExternalStore(subscribe, currentPath);

export function goTo(path: string): void {
  history.pushState({ from: currentPath() } satisfies Step, '', `#${path}`);
  announce();
}

/** Shows a screen in the place of this one, so that Back skips it. It drops a link's query too. */
export function replaceWith(path: string): void {
  history.replaceState({ from: cameFrom() } satisfies Step, '', `${location.pathname}#${path}`);
  announce();
}

/** As the browser's Back, but it never leaves the game. */
export function goBack(parent = '/'): void {
  if (cameFrom() === null) replaceWith(parent);
  else history.back();
}

export function goHome(): void {
  if (cameFrom() === '/') history.back();
  else goTo('/');
}

/** Until `signal` ends it, the browser's Back does `action` and stays on this screen, where the browser allows that. */
export function takeOverBack(action: () => void, signal: AbortSignal): void {
  if (!('navigation' in window)) return;
  function onNavigate(event: NavigateEvent): void {
    const isBack =
      event.navigationType === 'traverse' && event.destination.index < (navigation.currentEntry?.index ?? 0);
    if (!isBack || !event.cancelable) return;
    event.preventDefault();
    action();
  }
  navigation.addEventListener('navigate', onNavigate, { signal });
}

export const cameFromReview = (): boolean => cameFrom()?.startsWith('/review/') ?? false;

export const matchPath = (id: string): string => `/match/${id}`;

/** `round` counts from 0, as in a match. In the address it counts from 1. */
export const reviewPath = (id: string, round?: number): string =>
  round === undefined ? `/review/${id}` : `/review/${id}/${round + 1}`;
