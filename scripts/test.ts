import { spawnSync } from 'node:child_process';
import { findBrowser } from '../e2e/support/find-browser';

/** Through a shell, since npm's tools are .cmd files on Windows. */
function run(command: string, env: NodeJS.ProcessEnv = {}): void {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
}

// The tests start hundreds of processes and use no TLS. Reading extra certificates is most of Node's start.
const TESTING = { NANOFRAME_JUST_BUILT: '1', NODE_EXTRA_CA_CERTS: '' };

if (process.platform === 'linux') run('bash scripts/get-test-tools.sh');
if (spawnSync('lua5.1', ['-v']).error) console.warn("No lua5.1 was found. Install it to run the widget's tests.");
run('npm run build');
run('vitest run', TESTING);
if (!findBrowser()) run('playwright install chromium --no-shell');
run('playwright test', TESTING);
