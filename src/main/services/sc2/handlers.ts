import { UserError } from '../../../shared/errors';
import { MAX_LIST_CHARACTERS } from '../../../shared/sc2/list-run';
import { runList } from '../../engine/sc2/run-list';
import type { Handlers } from '../core/handlers';
import { readTechTree, readText } from './files';

export const sc2Handlers: Handlers<'sc2'> = {
  techTree: () => readTechTree(),
  run: async (_context, list) => runList(await readTechTree(), list),
  async optimize({ jobs }, request, { signal, onProgress }) {
    return jobs.run('sc2', 'search', { ...request, tree: await readTechTree() }, { stop: signal, onProgress });
  },
  async readList(_context, path) {
    const text = await readText(path);
    if (text.length > MAX_LIST_CHARACTERS) throw new UserError('too-large', 'That file is too long for a build list.');
    return text;
  },
};
