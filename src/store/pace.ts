import { app } from './app';
import type { Pace } from './create/pace';

export const { isInstant, makeInstant, pauseBefore }: Pace = app.pace;
