const REDRAW_MS = 200;
/** In a log, each report is a line of its own, so they are rare. */
const LOG_MS = 10_000;
const CLEAR_LINE = '\r\u001b[K';

const duration = (seconds: number): string =>
  seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;

/** Tells standard error how far the work is, and leaves nothing on a terminal once all is done. */
export function progressOf(total: number, unit: string): (done: number) => void {
  const { stderr } = process;
  const start = performance.now();
  let shown = start;
  return (done) => {
    const now = performance.now();
    if (done === total && stderr.isTTY) stderr.write(CLEAR_LINE);
    if (done === total || now - shown < (stderr.isTTY ? REDRAW_MS : LOG_MS)) return;
    shown = now;
    const text = `${done} of ${total} ${unit}, about ${duration((((now - start) / done) * (total - done)) / 1000)} left`;
    stderr.write(stderr.isTTY ? CLEAR_LINE + text : `${text}\n`);
  };
}
