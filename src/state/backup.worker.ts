import { fail, MEBIBYTE, readJson } from '../engine';
import { createDatabase } from '../storage/database';
import { readLargeJson, type ReadBytes } from '../storage/large-json';
import { REGISTRY } from '../storage/registry';
import { restoreBackup, type RestoreResult } from '../storage/restore';

export interface BackupRequest {
  readonly file: File;
  readonly databaseName: string;
}

export type BackupMessage = { share: number } | { result: RestoreResult };

/** Only workers have it, and this file is checked with the page's types. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** Parsing a file whole is quicker, but takes several times its size in memory. */
const WHOLE_MEBIBYTES = 64;

/** The game never writes UTF-16, but an editor may have. Such a file can only be parsed whole. */
const UTF_16_MEBIBYTES = 400;

const send = (message: BackupMessage): void => postMessage(message);

function parse(file: File): ReturnType<typeof readJson> {
  const read: ReadBytes = (start, end) =>
    new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, end)));
  const isUtf16 = read(0, 2).every((byte) => byte >= 0xfe);
  const limit = isUtf16 ? UTF_16_MEBIBYTES : WHOLE_MEBIBYTES;
  if (file.size <= limit * MEBIBYTE) return readJson(read(0, file.size), limit);
  return isUtf16
    ? fail({ code: 'too-large', mebibytes: limit })
    : readLargeJson(read, file.size, REGISTRY.matches.name);
}

/** The worker stores the matches itself: handing them to the page would take as long as replaying them. */
async function restore({ file, databaseName }: BackupRequest): Promise<RestoreResult> {
  const json = parse(file);
  if (!json.ok) return fail({ code: 'unreadable', refusal: json.error });
  return restoreBackup(createDatabase(databaseName, REGISTRY), json.value, (share) => send({ share }));
}

addEventListener('message', ({ data }: MessageEvent<BackupRequest>) => {
  // Reported, so that the page hears of it as the worker's error.
  restore(data).then((result) => send({ result }), reportError);
});
