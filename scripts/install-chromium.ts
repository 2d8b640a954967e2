import { ensureChromium } from './chromium';

/** Installs Chromium if there is none. The tests would do so themselves, but CI does it while the linter runs. */

ensureChromium();
