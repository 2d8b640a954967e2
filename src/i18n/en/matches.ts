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
  copy: 'Copy the link',
  delete: 'Delete',
  files: 'Files',
  import: 'Import a match',
  backUp: 'Save a backup',
  restore: 'Restore a backup',
  filesAbout:
    'A backup holds your matches, settings and progress. Restoring one adds to what is here. You can also drop a file on this page.',
  setAside: 'Set aside',
  why: {
    damaged: 'This is damaged. It has been kept as it is.',
    newer: 'This was saved by a newer release. It has been kept as it is.',
  },
  download: 'Download',
};

export type MatchesMessages = typeof messages;
export const matches: MatchesMessages = messages;
