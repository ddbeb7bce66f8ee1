import { LIMITS } from '../../shared/limits';
import { parseBuildList } from '../../shared/sc2/build-list';
import { formatLog } from '../../shared/sc2/log';
import { findNamed, nameKey } from '../../shared/sc2/names';
import type { Race } from '../../shared/sc2/tech-tree';
import { api } from '../api';
import { pickFile, saveFile } from '../api/files';
import { blankList, list, openNewList, techTree } from './session';

export const LIST_EXTENSIONS = ['.txt', '.csv'];

/** The race of the first name that has one. */
export function raceOfText(text: string): Race | undefined {
  const races = new Map(techTree().map(({ id, race }) => [nameKey(id), race]));
  return parseBuildList(text)
    .map(({ name }) => findNamed(races, name))
    .find(Boolean);
}

export async function importList(path: string): Promise<void> {
  const text = await api.sc2.readList(path);
  const name = path.replace(/^.*[\\/]|\.\w+$/g, '').slice(0, LIMITS.nameLength);
  await openNewList({ ...blankList(raceOfText(text) ?? list().race), name, text });
}

export async function pickList(): Promise<void> {
  const path = await pickFile(LIST_EXTENSIONS);
  if (path) await importList(path);
}

export async function exportList(): Promise<void> {
  await saveFile(`${list().name}.txt`, list().text);
}

export async function exportLog(): Promise<void> {
  await saveFile(`${list().name}.json`, `${formatLog((await api.sc2.run(list())).log)}\n`);
}
