/** The app's build turns this into a hashed address. */
export const WEIGHTS_URL: URL = new URL('./weights.bin', import.meta.url);
