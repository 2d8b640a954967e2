/** Times whatever is shown. Waiting for storage or for a worker is no business of it. */
export interface Clock {
  readonly isInstant: boolean;
  /** Returns a function that calls it off. */
  readonly after: (milliseconds: number, work: () => void) => () => void;
  /** For work that the next picture must not wait for. */
  readonly afterPaint: (work: () => void) => void;
}

export const REAL_CLOCK: Clock = {
  isInstant: false,
  after(milliseconds, work) {
    const timer = setTimeout(work, milliseconds);
    return () => clearTimeout(timer);
  },
  // A hidden page paints nothing.
  afterPaint: (work) => void (document.hidden ? setTimeout(work) : requestAnimationFrame(() => setTimeout(work))),
};

/** On this clock nothing takes any time, so nothing comes or goes by a timer. */
export const INSTANT_CLOCK: Clock = {
  isInstant: true,
  after(_, work) {
    work();
    return () => undefined;
  },
  afterPaint: (work) => work(),
};
