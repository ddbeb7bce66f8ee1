import FileDown from 'lucide-solid/icons/file-down';
import { createSignal, type JSX, Show } from 'solid-js';
import { UserError } from '../../shared/errors';
import { EmptyState } from '../ui/EmptyState';
import { attempt } from '../ui/toast';
import { mounted } from './mounts';

const KINDS = 'a plan, a build order, a map, a replay or blueprints';

export async function openFile(file: File): Promise<unknown> {
  for (const handler of mounted('drops')) {
    if (await handler.accepts(file)) return handler.open(file);
  }
  throw new UserError('unknown-file', `${file.name} is not a kind of file that Nanoframe reads. Drop ${KINDS}.`);
}

/** Takes files dropped anywhere on the window. */
export function DropZone(): JSX.Element {
  const [over, setOver] = createSignal(false);
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  window.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setOver(true);
  });
  window.addEventListener('dragleave', (event) => event.relatedTarget ?? setOver(false));
  window.addEventListener('drop', async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setOver(false);
    for (const file of [...(event.dataTransfer?.files ?? [])]) await attempt(() => openFile(file));
  });
  return (
    <Show when={over()}>
      <div class="drop-zone">
        <EmptyState icon={FileDown} title="Drop to open" hint={`Nanoframe reads ${KINDS}.`} />
      </div>
    </Show>
  );
}
