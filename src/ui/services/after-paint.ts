/** Runs `work` in a task of its own once the next frame is painted, so that the picture never waits for it. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
