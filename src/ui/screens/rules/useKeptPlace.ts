import { useEffect } from 'react';

/** The link by which the page was left, and how far down the screen it stood. */
interface Place {
  readonly link: number;
  readonly top: number;
}

const links = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('main a[href]')];

const entry = (): { place?: Place } | null => history.state as { place?: Place } | null;

/** Back returns to the link that was followed. The place is kept with the history's entry, so a new visit has none. */
export function useKeptPlace(): void {
  useEffect(() => {
    const place = entry()?.place;
    const followed = place && links()[place.link];
    if (followed) {
      followed.focus({ preventScroll: true });
      window.scrollBy(0, followed.getBoundingClientRect().top - place.top);
    }

    const shown = new AbortController();
    links().forEach((element, link) => {
      const keep = (): void =>
        history.replaceState({ ...entry(), place: { link, top: element.getBoundingClientRect().top } }, '');
      element.addEventListener('click', keep, { signal: shown.signal });
    });
    return () => shown.abort();
  }, []);
}
