import { animate } from 'framer-motion/dom/mini';
import type { Point } from '../../layout';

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
  /** Until `seconds` have passed the element cannot be seen, and so takes no press. */
  readonly holdBack: (element: HTMLElement, seconds: number) => void;
}

const EASE = [0.3, 0, 0.2, 1] as const;

/** Starts what `direct` asks for. Props are put on `stage`. */
export function runShow(stage: Element, signal: AbortSignal, direct: (show: Show) => void): void {
  const running: ReturnType<typeof animate>[] = [];
  const ended = new AbortController();
  const end = (): void => ended.abort();

  direct({
    move(target, keyframes, delay, duration, more) {
      if (target) running.push(animate(target, { ...keyframes }, { delay, duration, ease: EASE, ...more }));
    },
    prop(className, { x, y }) {
      const prop = stage.appendChild(document.createElement('span'));
      prop.className = className;
      prop.style.left = `${x}px`;
      prop.style.top = `${y}px`;
      return prop;
    },
    holdBack(element, seconds) {
      const release = (): void => void element.style.removeProperty('pointer-events');
      element.style.pointerEvents = 'none';
      setTimeout(release, seconds * 1000);
      ended.signal.addEventListener('abort', release);
    },
  });

  ended.signal.addEventListener('abort', () => {
    for (const animation of running) animation.complete();
    stage.replaceChildren();
  });
  const listening = { capture: true, signal: ended.signal };
  window.addEventListener('click', end, listening);
  window.addEventListener('keydown', end, listening);
  signal.addEventListener('abort', end);
  void Promise.all(running.map(({ finished }) => finished)).then(end);
}
