import { f } from './formats';

const messages = {
  unfinished: 'Unfinished',
  finished: 'Finished',
  none: 'No matches yet. Every match that you play is kept here.',
  notDealt: 'Not dealt yet',
  won: 'Won',
  lost: 'Lost',
  showMore: (count: number) => `Show more (${f.number(count)} left)`,
  actionsFor: (match: string) => `Export, share or delete: ${match}`,
  export: 'Export as a file',
  shareTitle: 'Export or share',
  shareAbout: 'A file or a link holds the whole match, with every hand.',
  link: 'Link',
  send: 'Send the link',
  copy: 'Copy the link',
  delete: 'Delete',
  files: 'Files',
  import: 'Import a match',
  backUp: 'Save a backup',
  restore: 'Restore a backup',
  filesAbout:
    'A backup holds your matches, settings and progress. Restoring one adds to what is here. You can also drop a file on this page.',
  waiting: 'Waiting for your saved matches. Another tab of the game may be using them. This goes on by itself.',
  failed: 'The browser is not letting the game read what is saved, so it cannot be shown now.',
  tryAgain: 'Try again',
  shared: 'Shared',
  isMine: 'This match is mine',
  isMineAbout: 'Only your own matches count in your statistics.',
  stopped: 'Stopped',
  roundLimit: (rounds: number) =>
    `This match has reached the limit of ${f.number(rounds)} rounds. It stops here, with no winner.`,
  deleted: {
    title: 'Recently deleted',
    about: (days: number) => `Kept for ${days} days, and in no backup.`,
    on: (date: string) => `Deleted ${date}`,
    unreadable: 'A match that cannot be opened',
    thisMatch: 'This match was deleted.',
    bringBack: 'Bring back',
    bringBackThis: (match: string) => `Bring back: ${match}`,
    empty: 'Empty this list',
    emptyAsk: (count: number) => `${f.count(count, 'match', 'matches')} will be gone for good.`,
    keep: 'Keep them',
    forGood: 'Delete for good',
  },
  setAside: 'Set aside',
  why: {
    damaged: 'This is damaged. It has been kept as it is.',
    newer: 'This was saved by a newer release. It has been kept as it is.',
  },
  download: 'Download',
};

export type MatchesMessages = typeof messages;
export const matches: MatchesMessages = messages;
