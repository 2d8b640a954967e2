import type * as Files from './files';

/** For the screens that load at the start. The code for files loads only when one is opened or saved. */

export const openFiles: typeof Files.openFiles = async (...given) => (await import('./files')).openFiles(...given);

export const exportUnsaved: typeof Files.exportUnsaved = async (app) => (await import('./files')).exportUnsaved(app);

export const exportSetAside: typeof Files.exportSetAside = async (...given) =>
  (await import('./files')).exportSetAside(...given);
