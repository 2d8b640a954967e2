import { app } from './app';
import type { Notices } from './create/notices';

export type { Notice } from './create/notices';

export const { useNotices, notify, dismiss }: Notices = app.notices;
