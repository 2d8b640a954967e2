import { animate } from 'framer-motion/dom/mini';
import type { Point } from '../../layout';
import { afterPaint } from '../services/after-paint';

type Keyframes = { readonly transform?: string[]; readonly opacity?: number[] };

type Timing = NonNullable<Parameters<typeof animate>[2]>;

/** Animations that belong together. They move by transforms and opacity alone, and a tap or a key ends them all. */
export interface Show {
  /** The last keyframe is how the element stays. */
  readonly move: (
    target: Element | null | undefined,
    keyframes: Keyframes,
    delay: number,
    duration: number,
    more?: Timing,
  ) => void;
  /** A passing thing at a point of the screen, which goes when the show ends. */
  readonly prop: (className: string, at: Point) => HTMLElement;
}

const EASE = [0.3, 0, 0.2, 1] as const;

export type Scene = (show: Show) => void;

/** Starts the first scene now, and each further one a frame later, to keep every task short. Props are put on `stage`. */
export function runShow(stage: Element | null, scenes: readonly Scene[], signal: AbortSignal): void {
  const running: ReturnType<typeof animate>[] = [];
  const ended = new AbortController();
  const end = (): void => ended.abort();

  const show: Show = {
    move(target, keyframes, delay, duration, more) {
      if (target) running.push(animate(target, { ...keyframes }, { delay, duration, ease: EASE, ...more }));
    },
    prop(className, { x, y }) {
      const prop = document.createElement('span');
      prop.className = className;
      prop.style.left = `${x}px`;
      prop.style.top = `${y}px`;
      stage?.append(prop);
      return prop;
    },
  };

  function start([scene, ...rest]: readonly Scene[]): void {
    if (ended.signal.aborted) return;
    scene?.(show);
    if (rest.length > 0) afterPaint(() => start(rest));
    else void Promise.all(running.map(({ finished }) => finished)).then(end);
  }

  ended.signal.addEventListener('abort', () => {
    // Completing one that is over would bring it back, to hold its last frame for good.
    for (const animation of running) if (animation.state !== 'finished') animation.complete();
    stage?.replaceChildren();
  });
  const listening = { capture: true, signal: ended.signal };
  // Going on takes the whole scene away, so that tap need not wait for every animation to be completed.
  const goesOn = ({ target }: Event): unknown =>
    target instanceof Element && target.closest('[data-action="continue"]');
  window.addEventListener('click', (event) => goesOn(event) || end(), listening);
  window.addEventListener('keydown', end, listening);
  signal.addEventListener('abort', end);
  start(scenes);
}
