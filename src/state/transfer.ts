import {
  fail,
  isObject,
  MEBIBYTE,
  readJson,
  readRecordValue,
  RECORD_FORMAT,
  RECORD_MEBIBYTES,
  type ReadRecord,
  type Refusal,
  type Result,
} from '../engine';
import { BACKUP_FORMAT, writeBackup, writeUnsaved, type BackupExtras, type OnProgress } from '../storage/backup';
import { unlessRefused } from '../storage/documents';
import { toEntry } from '../storage/entry';
import { readFields } from '../storage/fields';
import { sameJson } from '../storage/kind';
import { restoreBackup, type RestoreResult } from '../storage/restore';
import { SETTINGS, withTables } from '../storage/settings';
import { restorerOn } from './backup-client';
import { ANY_MATCH } from './changes';
import type { Notice } from './notices';
import type { State } from './state';

/** Restores a backup that is too large to parse on the page's own thread. */
export type RestoreLargeBackup = (file: File, onProgress: OnProgress) => Promise<RestoreResult>;

/** Matches and backups coming in and going out. What goes wrong is told as a notice. */
export interface Transfer {
  /** Resolves to the id of the match to open, or to null when the record is refused. */
  readonly importRecord: (record: Result<ReadRecord, Refusal>, file: string | null) => Promise<string | null>;
  /** Takes matches and backups, whichever each file is. Resolves to the id of the last match among them. */
  readonly importFiles: (files: readonly File[], expected: 'match' | 'backup') => Promise<string | null>;
  /** Null when there can be no whole backup. */
  readonly makeBackup: () => Promise<Blob | null>;
  /** Settings, progress and the matches that the database does not have. */
  readonly makeUnsaved: () => Blob;
}

/** Painting every small step would slow the work itself. */
const PROGRESS_STEP = 0.04;

export function createTransfer(stores: State, restoreLargeBackup: RestoreLargeBackup = restorerOn(stores)): Transfer {
  const { database, registry, preferences, saver, newMatches, changes } = stores;
  const { notify, dismiss } = stores.notices;

  async function withProgress<Value>(
    task: 'backup' | 'restore',
    work: (onProgress: OnProgress) => Promise<Value>,
  ): Promise<Value> {
    let shown = 0;
    notify({ kind: 'working', task, share: shown });
    try {
      return await work((share) => {
        if (share >= shown + PROGRESS_STEP) notify({ kind: 'working', task, share: (shown = share) });
      });
    } finally {
      dismiss('working');
    }
  }

  async function receive(record: Result<ReadRecord, Refusal>, file: string | null): Promise<string | null> {
    if (record.ok) return newMatches.receiveMatch(record.value.match, record.value.details);
    notify({ kind: 'refused', file, refusal: record.error });
    return null;
  }

  const restore = (
    file: string,
    work: (onProgress: OnProgress) => RestoreResult | Promise<RestoreResult>,
  ): Promise<Notice> =>
    withProgress('restore', async (onProgress): Promise<Notice> => {
      // The journal is stored first, so that the backup's matches are compared with it.
      await saver.flush();
      const restored = await work(onProgress);
      if (!restored.ok) return { kind: 'bad-backup', file, problem: restored.error };

      const { counts, damaged, documents, asideTexts, hasUnknownParts } = restored.value;
      for (const kind of registry.documents) preferences.stateOf(kind).restore(documents[kind.name] ?? {});
      const { myTable, spareTables } = readFields(SETTINGS.fields, documents[SETTINGS.name] ?? {});
      preferences.changeSettings((ours) => withTables(ours, ours.myTable, [myTable, ...spareTables]));
      const hasRoom = unlessRefused(() =>
        Object.entries(asideTexts).map(([key, text]) => stores.documents.putAside(key, text)),
      );
      if (!hasRoom) notify({ kind: 'not-done' });
      stores.tellOtherTabs(ANY_MATCH);
      changes.announce();
      const hasSpareTable = preferences.settingsStore.getState().spareTables.some((table) => sameJson(table, myTable));
      return { kind: 'restored', counts, damaged, hasUnknownParts, hasSpareTable };
    });

  /** A file past a record's limit can only be a backup. */
  async function importLargeFile(file: File, expected: 'match' | 'backup'): Promise<Notice> {
    const notice = await restore(file.name, (onProgress) => restoreLargeBackup(file, onProgress));
    if (expected === 'backup' || notice.kind !== 'bad-backup') return notice;
    const { problem } = notice;
    const isNoBackup =
      problem.code === 'not-a-backup' || (problem.code === 'unreadable' && !problem.refusal.code.endsWith('version'));
    const refusal: Refusal = { code: 'too-large', mebibytes: RECORD_MEBIBYTES };
    return isNoBackup ? { kind: 'large-file', file: file.name, refusal } : notice;
  }

  async function importFile(file: File, expected: 'match' | 'backup'): Promise<string | null> {
    if (file.size > RECORD_MEBIBYTES * MEBIBYTE) {
      notify(await importLargeFile(file, expected));
      return null;
    }
    const json = readJson(new Uint8Array(await file.arrayBuffer()), RECORD_MEBIBYTES);
    const format = json.ok && isObject(json.value) ? json.value.format : null;
    if (format === RECORD_FORMAT || (format !== BACKUP_FORMAT && expected === 'match')) {
      return receive(json.ok ? readRecordValue(json.value) : json, file.name);
    }
    notify(
      await restore(file.name, (onProgress) =>
        json.ok ? restoreBackup(database, json.value, onProgress) : fail({ code: 'unreadable', refusal: json.error }),
      ),
    );
    return null;
  }

  function extras(): BackupExtras {
    const aside = unlessRefused(() => stores.documents.listSetAside(registry.documents)) ?? [];
    return {
      documents: Object.fromEntries(registry.documents.map((kind) => [kind.name, preferences.stateOf(kind).content()])),
      asideTexts: Object.fromEntries(aside.map(({ key, content }) => [key, content])),
      pending: [...saver.pending().values()].map((saved) => toEntry(saved, registry.matches)),
    };
  }

  async function backUp(onProgress: OnProgress): Promise<Blob> {
    await saver.flush();
    // Throws if localStorage cannot be read, since a backup is whole or not made.
    for (const kind of registry.documents) stores.documents.load(kind);
    return writeBackup(database, extras(), onProgress);
  }

  return {
    importRecord: receive,
    async importFiles(files, expected) {
      dismiss('refused', 'bad-backup', 'unreadable-file', 'large-file', 'restored');
      let id: string | null = null;
      for (const file of files) {
        try {
          id = (await importFile(file, expected)) ?? id;
        } catch {
          notify({ kind: 'unreadable-file', file: file.name });
        }
      }
      return id;
    },
    makeUnsaved: () => writeUnsaved(extras()),
    async makeBackup() {
      dismiss('no-backup');
      try {
        return await withProgress('backup', backUp);
      } catch {
        notify({ kind: 'no-backup' });
        return null;
      }
    },
  };
}
