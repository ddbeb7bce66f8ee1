import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { packagePath } from '../src/main/package-root';
import { scratchFolder } from '../src/testing/context';

test.skipIf(process.platform === 'win32')('the scripts work from another folder, in the checkout and unzipped', () => {
  const cwd = scratchFolder();
  const zip = join(cwd, 'project.zip');
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/pack-sc2.ts', '--out', zip], { cwd: packagePath('') });
  const unzipped = join(cwd, 'with a space');
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(unzipped, name)), { recursive: true });
    writeFileSync(join(unzipped, name), bytes);
  }
  writeFileSync(join(cwd, 'list.txt'), 'SCV');
  const run = (folder, script, ...args) =>
    spawnSync('bash', [join(folder, script), ...args], { cwd, encoding: 'utf8' });
  const finishOf = ({ stdout }) => JSON.parse(stdout).messages.at(-1).time;

  expect(run(unzipped, 'build.sh')).toMatchObject({ status: 0, stderr: '' });
  for (const folder of [unzipped, packagePath('scripts/sc2')]) {
    expect(finishOf(run(folder, 'forwardSim.sh', 'terran', 'list.txt'))).toBe(18);
    expect(finishOf(run(folder, 'optimize.sh', 'push', 'VoidRay', '1'))).toBe(228);
    expect(run(folder, 'forwardSim.sh', 'terran')).toMatchObject({ status: 2, stdout: '' });
  }
});
