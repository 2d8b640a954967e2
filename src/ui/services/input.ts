/** Whether the player is at the keys or uses a finger or a mouse. */
export interface Input {
  usesPointer(): boolean;
  /** Follows the page's presses, until the function that it returns is called. */
  watch(): () => void;
}

export function createInput(): Input {
  let usesPointer = false;
  return {
    usesPointer: () => usesPointer,
    watch() {
      const watching = new AbortController();
      const options = { capture: true, signal: watching.signal };
      // A screen reader's press has neither size nor pressure, and counts as a key. Safari gives a mouse no pressure
      // either, but where a mouse is the main pointer, its point of one pixel tells it apart.
      window.addEventListener(
        'pointerdown',
        ({ pressure, width }) =>
          (usesPointer = pressure > 0 || width > 1 || (width === 1 && matchMedia('(pointer: fine)').matches)),
        options,
      );
      window.addEventListener('keydown', () => (usesPointer = false), options);
      return () => watching.abort();
    },
  };
}
