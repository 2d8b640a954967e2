import type { animate } from 'framer-motion/dom/mini';
import { afterPaint } from './after-paint';

export const FLIGHT_SECONDS: number = 1 / 3;
const EASE = [0.3, 0, 0.2, 1] as const;

/** Off with `pace=instant`, and for players who ask for reduced motion. */
export const motionIsOn = (): boolean => document.documentElement.dataset.motion === 'on';

export interface Offset {
  readonly x: number;
  readonly y: number;
  /** Degrees. */
  readonly turn?: number;
  readonly scale?: number;
}

export interface Origin {
  /** The middle, on the screen. */
  readonly x: number;
  readonly y: number;
  /** The tile's short side there. */
  readonly size: number;
}

export function originAt(element: Element | null | undefined, size?: number): Origin | null {
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: size ?? Math.min(width, height) };
}

/** Measures the page, and returns what to start. */
type Plan = () => (() => void) | undefined;

/** Where a screen or a sheet comes in from. */
const ENTRANCES = {
  screen: 'translateY(14px)',
  sheet: 'translateY(28px) scale(0.97)',
  /** Tiles are measured as soon as it is there, so it stands still. */
  table: 'none',
} as const;

const ENTRANCE_SECONDS = 0.22;

export interface Motion {
  /** Fetches the animations once the first frame is painted. Until they are here, everything just stands in its place. */
  load(): void;
  /** Just before the next paint. All measuring is done before any start, so the page is laid out only once. */
  plan(plan: Plan): void;
  /** Brings an element that already stands in its place there from an offset. Only its transform changes. */
  settle(element: Element, offset: Offset, seconds?: number, delay?: number): void;
  /** Flies an element to its place from a point of the screen, inside a scaled parent too. */
  flyFrom(element: HTMLElement, originOf: () => Origin | null, turn?: number, delay?: number): void;
  enter(element: Element | null, kind: keyof typeof ENTRANCES): void;
}

export function createMotion(): Motion {
  const plans: Plan[] = [];
  let start: typeof animate | undefined;

  function runPlans(): void {
    const starts = plans.splice(0).map((each) => each());
    for (const each of starts) each?.();
  }

  function plan(added: Plan): void {
    if (motionIsOn() && plans.push(added) === 1) requestAnimationFrame(runPlans);
  }

  const settle: Motion['settle'] = (element, { x, y, turn = 0, scale = 1 }, duration = FLIGHT_SECONDS, delay = 0) => {
    const transform = [
      `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`,
      'translate(0px, 0px) rotate(0deg) scale(1)',
    ];
    if (motionIsOn()) start?.(element, { transform }, { duration, delay, ease: EASE });
  };

  return {
    // If they cannot be fetched, the game is played without them.
    load: () =>
      afterPaint(() =>
        import('framer-motion/dom/mini').then(
          ({ animate: loaded }) => (start = loaded),
          () => undefined,
        ),
      ),
    plan,
    settle,
    flyFrom: (element, originOf, turn = 0, delay = 0) =>
      plan(() => {
        const [origin, here] = [originOf(), originAt(element)];
        if (!origin || !here?.size) return;
        const zoom = here.size / Math.min(element.offsetWidth, element.offsetHeight);
        const offset = {
          x: (origin.x - here.x) / zoom,
          y: (origin.y - here.y) / zoom,
          turn,
          scale: origin.size / here.size,
        };
        return () => settle(element, offset, FLIGHT_SECONDS, delay);
      }),
    enter(element, kind) {
      const keyframes = { opacity: [0, 1], transform: [ENTRANCES[kind], 'none'] };
      if (element && motionIsOn()) start?.(element, keyframes, { duration: ENTRANCE_SECONDS, ease: EASE });
    },
  };
}
