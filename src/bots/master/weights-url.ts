/** The app's build turns this into a hashed address, and the command line's copies the file beside its code. */
export const WEIGHTS_URL: URL = new URL('./weights.bin', import.meta.url);
