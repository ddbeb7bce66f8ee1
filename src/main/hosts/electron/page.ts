import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { protocol, session } from 'electron';
import { lookup } from 'mrmime';
import { packagePath } from '../../package-root';
import { PAGE_HEADERS } from '../page-headers';

const ROOT = 'app://nanoframe/';
export const PAGE_URL = `${ROOT}index.html`;

/** Share codes and build orders are copied and pasted. */
const PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write'];

/** Has to run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

/** Serves the renderer's files from a list made once, so that no address can lead outside their folder. */
export function servePage(): void {
  const folder = packagePath('out/renderer');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = new Map(names.map((name) => [ROOT + name.replaceAll(sep, '/'), join(folder, name)]));
  protocol.handle('app', async ({ url }) => {
    const file = files.get(url);
    const type = file && lookup(file);
    if (!file || !type) return new Response('Not found', { status: 404 });
    return new Response(await readFile(file), { headers: { ...PAGE_HEADERS, 'Content-Type': type } });
  });
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => PERMISSIONS.includes(permission));
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(PERMISSIONS.includes(permission)),
  );
}
