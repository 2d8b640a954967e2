/** `round` counts from 0, as in a match. In the address it counts from 1. */
export const reviewPath = (id: string, round?: number): string =>
  round === undefined ? `/review/${id}` : `/review/${id}/${round + 1}`;
