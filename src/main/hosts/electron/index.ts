import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme } from 'electron';
import { z } from 'zod';
import { startUpkeep } from '../../services/app/upkeep';
import { Context } from '../../services/core/context';
import { READY_LINE } from '../ready-line';
import { filesAmong, OpenedFiles } from './opened-files';
import { registerScheme, servePage } from './page';
import { openWindow } from './window';

/** Electron keeps its single-instance lock with its own files, so each data folder gets an instance. */
function keepElectronFilesIn(home: string): void {
  const folder = join(home, 'window');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    app.setPath('userData', folder);
  } catch {
    // The data folder is read-only, and the window will say so. Electron's usual place serves.
  }
}

async function start(context: Context, files: OpenedFiles): Promise<void> {
  await app.whenReady();
  nativeTheme.themeSource = 'dark';
  const stopUpkeep = startUpkeep(context);
  app.on('window-all-closed', async () => {
    await stopUpkeep();
    await context.close();
    app.quit();
  });
  servePage();
  await openWindow(context, files);
  console.log(READY_LINE);
}

function main(): void {
  const context = new Context();
  keepElectronFilesIn(context.home);
  const paths = filesAmong(process.argv);
  if (!app.requestSingleInstanceLock({ paths })) {
    console.log(READY_LINE);
    app.quit();
    return;
  }
  const files = new OpenedFiles();
  files.add(paths);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    files.add([path]);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    files.add(z.object({ paths: z.array(z.string()) }).safeParse(data).data?.paths ?? []);
    for (const window of BrowserWindow.getAllWindows()) {
      if (window.isMinimized()) window.restore();
      window.focus();
    }
  });
  registerScheme();
  // Not awaited: Electron becomes ready only once this module has finished loading.
  start(context, files).catch((error) => {
    console.error(error);
    app.exit(1);
  });
}

main();
