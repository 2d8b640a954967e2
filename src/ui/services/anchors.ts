import type { Seat, Side, Tile } from '../../engine';

type Name =
  'table' | 'pile' | `seat ${Seat}` | `total ${Side}` | `${'held' | 'slider' | 'counted'} ${Tile}` | `place ${number}`;

type Ref = (element: HTMLElement | null) => void;

/** The elements that things fly from and to, handed in by the components that draw them. */
export interface Anchors {
  /** The same function for the same name, so that React does not attach it again at every render. */
  readonly ref: (name: Name) => Ref;
  readonly get: (name: Name) => HTMLElement | null;
}

export function createAnchors(): Anchors {
  const refs = new Map<Name, Ref>();
  const elements = new Map<Name, HTMLElement | null>();
  return {
    ref(name) {
      const ref: Ref = refs.get(name) ?? ((element) => void elements.set(name, element));
      refs.set(name, ref);
      return ref;
    },
    get: (name) => elements.get(name) ?? null,
  };
}
