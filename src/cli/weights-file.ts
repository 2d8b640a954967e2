import { existsSync, readdirSync } from 'node:fs';
import { WEIGHTS_URL } from '../bots/master/weights-url';

const ASSETS = new URL('../app/assets/', import.meta.url);

/** Where `master`'s weights are. They are a third of the package, so a built command line reads the game's copy. */
export function weightsFile(): URL {
  if (existsSync(WEIGHTS_URL)) return WEIGHTS_URL;
  const name = existsSync(ASSETS) && readdirSync(ASSETS).find((file) => /^weights-.+\.bin$/.test(file));
  if (!name) throw new Error('master needs the built game. Run "npm run build" first.');
  return new URL(name, ASSETS);
}
