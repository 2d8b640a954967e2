import { createSpeech, type Speech } from './speech-log';

/** Only for callers that have not moved to `useSpeak` yet. */
export const pageSpeech: Speech = createSpeech();
export const speak: Speech['speak'] = pageSpeech.speak;
