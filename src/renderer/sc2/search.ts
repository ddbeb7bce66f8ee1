import { createSignal } from 'solid-js';
import type { SearchRequest } from '../../shared/api/sc2';
import type { Optimum, SearchProgress } from '../../shared/sc2/goal';
import { spacedName } from '../../shared/sc2/names';
import { formatTime } from '../../shared/time';
import { api } from '../api';
import { blankList, listId, openNewList, saveList } from './session';
import { setComparedIds, showView } from './view-state';

export type SearchState = { request: SearchRequest; progress?: SearchProgress; optimum?: Optimum; stop?(): void };

const [search, setSearch] = createSignal<SearchState>();

/** The running or the last search. It goes on while another tab is shown. */
export { search };

export async function startSearch(request: SearchRequest): Promise<void> {
  const controller = new AbortController();
  const running = { request, stop: (): void => controller.abort() };
  const onProgress = (progress: SearchProgress): unknown => setSearch({ ...running, progress });
  setSearch(running);
  try {
    const optimum = await api.sc2.optimize.with({ signal: controller.signal, onProgress })(request);
    setSearch({ request, progress: optimum, optimum });
  } catch (error) {
    setSearch(undefined);
    throw error;
  }
}

/** Opens what was found as a new list. The list that was open stays in the library, ready to be compared. */
export async function openOptimum(
  { abilities, supplyCap }: SearchRequest,
  { race, unit, best }: Optimum,
): Promise<void> {
  if (!best) return;
  await saveList();
  const previous = listId();
  await openNewList({
    ...blankList(race),
    name: `${best.count} ${spacedName(unit)} by ${formatTime(best.finish)}`,
    text: best.list.map((name) => `${name}\n`).join(''),
    policy: 'optimizer',
    boosts: best.boosts,
    abilities,
    supplyCap,
  });
  if (previous) setComparedIds([previous]);
  showView('timeline');
}
