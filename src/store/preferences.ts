import { app } from './app';
import type { Preferences } from './create/preferences';

export type { Progress, PuzzleProgress } from '../storage/progress';
export { PACES, THEMES, type Settings, type Setup } from '../storage/settings';
export type { PuzzleKind } from './create/preferences';

export const { useSettings, useProgress, changeSettings, changeProgress, recordAnswer }: Preferences = app.preferences;
