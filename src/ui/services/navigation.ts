import { navigate } from 'wouter/use-hash-location';
import type { Level, PresetName } from '../../engine';

/** A screen's address is a path after the `#`, such as `/match/3f2a`. */

/** What an entry of the browser's history holds. It outlasts a reload. */
interface Entry {
  /** The paths of the entries just before this one, oldest first. Empty where the game was entered. */
  readonly trail: readonly string[];
  /** Back was pressed here, and the browser has not moved yet. */
  readonly isLeaving?: boolean;
}

/** Back needs only the nearest screen that differs from this one. */
const TRAIL_LENGTH = 8;

export const currentPath = (): string => `/${location.hash.replace(/^#\/?/, '')}`;

const entry = (): Partial<Entry> | null => history.state as Partial<Entry> | null;

const trail = (): readonly string[] => entry()?.trail ?? [];

const trailForNext = (): readonly string[] => [...trail(), currentPath()].slice(-TRAIL_LENGTH);

const writeEntry = (state: Entry): void => history.replaceState(state, '');

/** Gives a trail to the entries that the browser makes by itself: the first, and those of links and typed addresses. */
export function watchHistory(): void {
  const here = () => ({ address: location.href, trail: trail(), trailForNext: trailForNext() });
  let last = here();
  function onArrival(): void {
    if (!entry()) writeEntry({ trail: location.href === last.address ? last.trail : last.trailForNext });
    else if (entry()?.isLeaving) writeEntry({ trail: trail() });
    last = here();
  }
  onArrival();
  // A link to the address that is open empties its entry, and only `popstate` tells of that.
  window.addEventListener('popstate', onArrival);
  window.addEventListener('hashchange', onArrival);
}

export function goTo(path: string): void {
  navigate(path, { state: { trail: trailForNext() } satisfies Entry });
}

/** Shows a screen in the place of this one, so that Back skips it. The empty query drops that of a link. */
export function replaceWith(path: string): void {
  navigate(`${path}?`, { replace: true, state: { trail: trail() } satisfies Entry });
}

/** To the screen before this one, or to `parent` if the game was entered here. It never leaves the game. */
export function goBack(parent = '/'): void {
  // A second press before the browser has moved would go one entry too far.
  if (entry()?.isLeaving) return;
  const steps =
    trail()
      .toReversed()
      .findIndex((path) => path !== currentPath()) + 1;
  // A browser forgets the oldest entries of a long history.
  const isForgotten = 'navigation' in window && (navigation.currentEntry?.index ?? steps) < steps;
  if (steps === 0 || isForgotten) return navigate(parent, { replace: true, state: { trail: [] } satisfies Entry });
  writeEntry({ trail: trail(), isLeaving: true });
  history.go(-steps);
}

export function goHome(): void {
  if (trail().at(-1) === '/') goBack();
  else goTo('/');
}

/** Shows a screen without leaving this one behind it in the history. */
export function returnTo(path: string): void {
  if (trail().at(-1) === path) goBack(path);
  else replaceWith(path);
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

export const cameFromReview = (): boolean => trail().at(-1)?.startsWith('/review/') ?? false;

export const matchPath = (id: string): string => `/match/${id}`;

/** `round` counts from 0, as in a match. In the address it counts from 1. */
export const reviewPath = (id: string, round?: number): string =>
  round === undefined ? `/review/${id}` : `/review/${id}/${round + 1}`;

export const CALENDAR_PATH = '/calendar';

export const STARS_PATH = '/stars';

/** `date` is written as 2026-12-25. The Classic deal needs no game's name. */
export const dailyPath = (date: string, game: PresetName = 'classic'): string =>
  game === 'classic' ? `/daily/${date}` : `/daily/${date}/${game}`;

/** The review of the player's own try at a day's deal, or the replay of a rival's. */
export const dayReviewPath = (date: string, game: PresetName, rival?: Level): string =>
  `/day-review/${date}/${game}${rival ? `/${rival}` : ''}`;

/** With a match, it shows the seal of one round's deal. `round` counts from 0. */
export const fairPlayPath = (id: string, round: number): string => `/fair-play/${id}/${round + 1}`;
