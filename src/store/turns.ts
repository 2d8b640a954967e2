import { app } from './app';
import { takeTurns } from './create/turns';

export const startTurnTaking = (): (() => void) => takeTurns(app);
