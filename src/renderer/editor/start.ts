import { runKeyCommand } from './keyboard';

export async function startEditor(): Promise<void> {
  window.addEventListener('keydown', runKeyCommand);
}
