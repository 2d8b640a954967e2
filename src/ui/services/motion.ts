import type { Point } from '../../layout';
import type { Clock } from '../../state/clock';

export const FLIGHT_SECONDS: number = 1 / 3;
const EASE = 'cubic-bezier(0.3, 0, 0.2, 1)';

export interface Offset extends Point {
  /** Degrees. */
  readonly turn?: number;
  readonly scale?: number;
}

/** The middle of something on the screen, and a tile's short side there. */
export interface Origin extends Point {
  readonly size: number;
}

export function originAt(element: Element | null | undefined, size?: number): Origin | null {
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: size ?? Math.min(width, height) };
}

/** Measures the page, and returns what to start. */
type Plan = () => (() => void) | undefined;

/** Motion whose path must be measured. All the rest is in the style sheets. */
export interface Motion {
  /** Off at the instant pace, and for players who ask for reduced motion. */
  readonly isOn: () => boolean;
  readonly onChange: (listener: () => void) => void;
  /** Just before the next paint. All measuring is done before any start, so the page is laid out only once. */
  readonly plan: (plan: Plan) => void;
  /** Brings an element that already stands in its place there from an offset. Only its transform changes. */
  readonly settle: (element: Element, offset: Offset, seconds?: number, delay?: number) => void;
  /** Flies an element to its place from a point of the screen, inside a scaled parent too. */
  readonly flyFrom: (element: HTMLElement, originOf: () => Origin | null, turn?: number, delay?: number) => void;
}

export function createMotion(clock: Clock): Motion {
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const isOn = (): boolean => !clock.isInstant && !calm.matches;
  const plans: Plan[] = [];

  function runPlans(): void {
    const starts = plans.splice(0).map((each) => each());
    for (const start of starts) start?.();
  }

  function plan(added: Plan): void {
    if (isOn() && plans.push(added) === 1) requestAnimationFrame(runPlans);
  }

  const settle: Motion['settle'] = (element, { x, y, turn = 0, scale = 1 }, seconds = FLIGHT_SECONDS, delay = 0) => {
    const transform = [`translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`, 'none'];
    const timing = { duration: seconds * 1000, delay: delay * 1000, easing: EASE, fill: 'backwards' } as const;
    if (isOn()) element.animate({ transform }, timing);
  };

  return {
    isOn,
    onChange: (listener) => calm.addEventListener('change', listener),
    plan,
    settle,
    flyFrom: (element, originOf, turn = 0, delay = 0) =>
      plan(() => {
        const [origin, here] = [originOf(), originAt(element)];
        if (!origin || !here?.size) return;
        const zoom = here.size / Math.min(element.offsetWidth, element.offsetHeight);
        const [x, y] = [(origin.x - here.x) / zoom, (origin.y - here.y) / zoom];
        return () => settle(element, { x, y, turn, scale: origin.size / here.size }, FLIGHT_SECONDS, delay);
      }),
  };
}
