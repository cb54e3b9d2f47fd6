import { preload } from '../common/loader.js';

/** Some browsers read a download's URL only after the reader has confirmed it. */
const KEEP_URL_MS = 60_000;

/** Android's WebView says `wv`, and iOS's leaves out `Safari`. The others add their name to both. */
const IN_APP = /; wv\)|Mobile\/(?!.*Safari)|MicroMessenger|\bQQ\/|\bLine\/|FBA[NV]|Instagram/;

export const isInApp = (userAgent: string): boolean => IN_APP.test(userAgent);

/** An app's own browser may drop a download with no sign of it, so there the reader gets a choice. */
export function download(name: string, text: string, type: string): void {
  const file = new File([text], name, { type });
  const save = () => saveFile(file);
  if (!isInApp(navigator.userAgent)) return save();
  void preload(() => import('./file-sheet/file-sheet.js')).then((code) =>
    code ? code.offerFile({ file, text, save }) : save(),
  );
}

export function saveFile(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** A name such as `dicebowl-pig-2026-09-25-2030`, by the local time at which the match began. */
export function fileName(header: { game: string; startedAt: number }): string {
  const began = new Date(header.startedAt);
  const two = (part: number) => String(part).padStart(2, '0');
  const day = `${began.getFullYear()}-${two(began.getMonth() + 1)}-${two(began.getDate())}`;
  return `dicebowl-${header.game}-${day}-${two(began.getHours())}${two(began.getMinutes())}`;
}

export function downloadRecord(record: {
  header: Parameters<typeof fileName>[0];
  text: string;
}): void {
  download(`${fileName(record.header)}.json`, record.text, 'application/json');
}
