import { f } from './formats';

const messages = {
  name: 'Dominoes',
  home: 'Home',
  back: 'Back',
  close: 'Close',
  copied: 'Copied.',
  copyByHand: 'It is selected: copy it with your keyboard or your browser’s menu.',
  you: 'You',
  /** From seat 1. Each matches its picture. */
  bots: ['Cat', 'Rabbit', 'Bird', 'Turtle', 'Panda'],
  screens: {
    setup: 'New match',
    ladder: 'Ladder',
    puzzles: 'Learn',
    rules: 'Rules',
    matches: 'Matches',
    statistics: 'Statistics',
    settings: 'Settings',
    fairPlay: 'Fair play',
  },
  start: {
    play: 'Play',
    continue: 'Continue',
    change: 'Choose a game',
    more: 'More',
    firstSteps: 'First steps',
    firstStepsAbout: 'A short match with open hands, against one easy bot',
    guide: 'Never played?',
    guideAbout: 'Learn in one guided round',
    noThanks: 'No thanks',
    unfinished: 'Other unfinished matches',
    install: 'Install',
    installByHand: 'To install the game, press Share in your browser, then “Add to Home Screen”.',
    startsEmpty:
      'The installed game starts empty. To take your matches along, save a backup here and restore it there.',
    toBackups: 'Go to backups',
    setAside: 'Something saved cannot be opened. Have a look',
  },
  puzzles: {
    placement: { name: 'Placing tiles', about: 'Where does a tile go, and how does it lie?' },
    bestMove: { name: 'Best move', about: 'Positions from real games, each with one best move.' },
    solved: (solved: number, count: number) => `${solved} of ${count} solved`,
    next: 'Play',
    all: 'All puzzles',
    daily: 'Today’s puzzle',
  },
  crash: {
    title: 'Something went wrong',
    text: 'This screen could not be shown. Your matches are still saved.',
    reload: 'Try again',
  },
  notices: {
    label: 'Messages',
    cannotSave: 'This browser is not letting the game save. You can play on, and export what you want to keep.',
    export: 'Export',
    otherTab: 'This match has moved on in another tab. Here is where it stands.',
    botsSimplified: 'A bot could not think, so a simpler one moved for it. This match will not count on the ladder.',
    offlineReady: 'Ready to play offline',
    update: 'A new version is ready.',
    updateNow: 'Update',
    deleted: (days: number) => `Deleted. It stays under “Recently deleted” for ${days} days.`,
    undo: 'Undo',
    working: { backup: 'Making the backup…', restore: 'Restoring…' },
    languageFailed: 'That language could not be loaded. Try again when you are online.',
    refused: (file: string | null, cause: string) => `${file ?? 'This link'} cannot be opened. ${cause}.`,
    badLink: 'This link cannot be opened. It is cut short, or was changed on the way.',
    unreadableFile: (file: string) => `${file} could not be read.`,
    badBackup: (file: string, cause: string) => `${file} was not restored, and nothing has changed. ${cause}.`,
    notABackup: 'It is not a backup of Dominoes',
    cannotStore: 'The browser has no room for it, or does not let the game save',
    badPart: (part: string) => `Its "${part}" part is damaged`,
    badMatch: (position: number, cause: string | null) =>
      `Match ${position} in it is damaged${cause ? `. ${cause}` : ''}`,
    restored: (added: number, further: number, known: number) =>
      `Backup restored: ${f.count(added, 'match', 'matches')} added${further > 0 ? `, ${f.number(further)} played further` : ''}${known > 0 ? `, ${f.number(known)} already here` : ''}.`,
    settingsTaken: 'Its settings were taken only where this device still had the default.',
    newerSetAside: (count: number) =>
      `${f.count(count, 'match from a newer release is', 'matches from a newer release are')} set aside.`,
    damagedLeftOut: (count: number) =>
      `${f.count(count, 'item was', 'items were')} damaged before the backup was made, and left out.`,
    newerLeftOut: 'Parts that need a newer release were left out: keep the file.',
    noBackup: 'No backup was made: the browser is not letting the game read all that is saved.',
    exportUnsaved: 'You can export the matches that are not saved yet.',
    largeBackup: (mebibytes: number) =>
      `This backup is whole, but larger than the ${mebibytes} MiB that the game can restore. Keep it, delete some matches, and save another.`,
    noBackupEither: 'Nor is it a readable backup.',
    notDone: 'That could not be done: the browser is not letting the game save.',
    shared: 'This match was shared, so your statistics leave it out.',
    mine: 'It is mine',
    drop: 'Drop a match or a backup to open it',
  },
};

export type AppMessages = typeof messages;
export const app: AppMessages = messages;
