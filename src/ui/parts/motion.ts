import { animate } from 'framer-motion/dom/mini';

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

/** Brings an element that already stands in its place there from an offset. Only its transform changes. */
export function settle(
  element: Element,
  { x, y, turn = 0, scale = 1 }: Offset,
  seconds = FLIGHT_SECONDS,
  delay = 0,
): void {
  if (!motionIsOn()) return;
  const transform = [
    `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`,
    'translate(0px, 0px) rotate(0deg) scale(1)',
  ];
  animate(element, { transform }, { duration: seconds, delay, ease: EASE });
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

export interface Motion {
  /** Just before the next paint. All measuring is done before any start, so the page is laid out only once. */
  plan(plan: Plan): void;
  /** Flies an element to its place from a point of the screen, inside a scaled parent too. */
  flyFrom(element: HTMLElement, originOf: () => Origin | null, turn?: number, delay?: number): void;
}

export function createMotion(): Motion {
  const plans: Plan[] = [];

  function runPlans(): void {
    const starts = plans.splice(0).map((each) => each());
    for (const start of starts) start?.();
  }

  function plan(added: Plan): void {
    if (motionIsOn() && plans.push(added) === 1) requestAnimationFrame(runPlans);
  }

  return {
    plan,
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
  };
}
