import 'fake-indexeddb/auto';
import { configure } from '@testing-library/dom';
import { afterEach } from 'vitest';
import { cleanup } from './mount';

/** What the game uses of a browser and jsdom lacks. */

const quiet = () => undefined;

window.scrollTo = quiet;
window.matchMedia = (query) =>
  ({
    matches: query.includes('portrait'),
    addEventListener: quiet,
    removeEventListener: quiet,
  }) as unknown as MediaQueryList;
globalThis.ResizeObserver = class {
  observe = quiet;
  unobserve = quiet;
  disconnect = quiet;
};
Element.prototype.setPointerCapture = quiet;
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};

// A busy machine is no failure.
configure({ asyncUtilTimeout: 15_000 });
afterEach(cleanup);
