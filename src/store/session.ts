import { app } from './app';
import type { OpenMatch } from './create/session';

export type { SavedMatch } from '../storage/entry';
export { canTakeBack, phaseOf, type Phase, type Session } from './create/session';

export const {
  useSession,
  openMatch,
  openLesson,
  openDaily,
  closeMatch,
  play,
  goOn,
  markAssisted,
  takeBack,
}: OpenMatch = app.session;
