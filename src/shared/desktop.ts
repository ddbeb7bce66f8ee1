import { z } from 'zod';
import type { Channel } from './api/wire';

const label = z.string().max(200);

/** The application menu. `key` is an Electron accelerator; it is shown there, and the page itself acts on the key. */
export const menuSchema = z
  .array(z.object({ id: label, menu: label, label, key: label.optional(), enabled: z.boolean() }))
  .max(500);
export type MenuCommand = z.infer<typeof menuSchema>[number];

/** What the preload gives the page as `window.desktop`. The browser host has none. */
export type Desktop = Channel & {
  pathOf(file: File): string;
  pickFolder(title: string): Promise<string | undefined>;
  /** False if the user cancels. */
  saveFile(name: string, bytes: Uint8Array): Promise<boolean>;
  setMenu(commands: MenuCommand[]): void;
  onCommand(listener: (id: string) => void): void;
  /** Files opened from outside, as by a double-click. */
  onOpenFiles(listener: (paths: string[]) => void): void;
  /** The window waits for `listener`, and stays open if it answers false. */
  onClosing(listener: () => Promise<boolean>): void;
};
