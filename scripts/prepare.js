// npm runs this to build the package after `npm ci`, before `npm pack`, and when installing from a git URL.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// For a global install from git, npm passes `--global` on to its own install in the clone, which then gets no build tools.
if (!existsSync('node_modules/electron-vite')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
execSync('npm run build', { stdio: 'inherit' });
