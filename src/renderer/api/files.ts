import { UserError } from '../../shared/errors';
import { desktop } from './desktop';

const openedPaths = new WeakMap<File, string>();

/** Files that the system opens with the desktop app, as on a double-click, given as though they had been dropped. */
export function onFileOpened(listener: (file: File) => void): void {
  desktop?.onOpenFile(({ path, name, bytes }) => {
    const file = new File([bytes as BlobPart], name);
    openedPaths.set(file, path);
    listener(file);
  });
}

/**
 * A path that services can read, for a picked or dropped file. In the browser it is that of an uploaded copy, and a file
 * of over `mostBytes` is refused without the wait.
 */
export async function pathOf(file: File, mostBytes = Infinity): Promise<string> {
  if (desktop) return openedPaths.get(file) ?? desktop.pathOf(file);
  if (file.size > mostBytes)
    throw new UserError('too-large', `${file.name} is too large: the limit is ${mostBytes / 1e6} MB.`);
  const response = await fetch(`upload?${new URLSearchParams({ name: file.name })}`, { method: 'POST', body: file });
  const text = await response.text();
  if (!response.ok) throw new UserError('upload', `${file.name} could not be read: ${text}`);
  return text;
}

/** Shows the system's file chooser. `extensions` are like `.sd7`. Cancelling gives undefined. */
export async function pickFile(extensions: string[], mostBytes?: number): Promise<string | undefined> {
  if (desktop) return desktop.pickFile(extensions);
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: extensions.join(',') });
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  const file = input.files?.[0];
  return file && pathOf(file, mostBytes);
}

/** A page cannot learn a folder's path, so in the browser it is typed. */
export async function pickFolder(title: string): Promise<string | undefined> {
  if (desktop) return desktop.pickFolder(title);
  // Windows' "Copy as path" adds the quotes.
  return (
    prompt(`${title}\nType or paste the folder's path.`)
      ?.trim()
      .replace(/^"(.*)"$/, '$1') || undefined
  );
}

/** `name` may hold any text, such as a plan's name. False if the user cancels. */
export async function saveFile(name: string, contents: string | Uint8Array | Blob): Promise<boolean> {
  const safeName = name.replace(/[\p{Cc}\\/:*?"<>|]/gu, '_').replace(/^\.+/, '_');
  const blob = new Blob([contents as BlobPart], { type: 'application/octet-stream' });
  if (desktop) return desktop.saveFile(safeName, new Uint8Array(await blob.arrayBuffer()));
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: safeName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}
