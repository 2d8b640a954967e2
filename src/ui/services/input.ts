/** Whether the player is at the keys or uses a finger or a mouse. */
export interface Input {
  usesPointer(): boolean;
}

export function createInput(): Input {
  let usesPointer = false;
  // A screen reader's press has neither size nor pressure, and counts as a key. Safari gives a mouse no pressure
  // either, but where a mouse is the main pointer, its point of one pixel tells it apart.
  const isPointer = ({ pressure, width }: PointerEvent): boolean =>
    pressure > 0 || width > 1 || (width === 1 && matchMedia('(pointer: fine)').matches);
  window.addEventListener('pointerdown', (event) => (usesPointer = isPointer(event)), { capture: true });
  window.addEventListener('keydown', () => (usesPointer = false), { capture: true });
  return { usesPointer: () => usesPointer };
}
