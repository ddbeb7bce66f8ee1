import { once } from 'node:events';
import { packagePath } from '../../package-root';
import type { Context } from '../../services/core/context';
import { startBrowserHost } from '../browser/server';

export async function launch(context: Context): Promise<void> {
  const host = await startBrowserHost(context, packagePath('out/renderer'));
  console.log(`Nanoframe is at ${host.url}`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await host.close();
}
