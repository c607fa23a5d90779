// Runs the long tests. Name a system to run only its unit tests, its browser tests and its scenarios' balance.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';

const SYSTEMS = 'packages/systems/src';

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const systems = readdirSync(SYSTEMS).filter((name) => existsSync(`${SYSTEMS}/${name}/scenarios`));
const [system, ...rest] = process.argv.slice(2);

if (system === undefined) {
  run('npx vitest run --config vitest.long.config.ts');
  run('npm run build');
  run('npx playwright test --project=long');
  run('node scripts/check-install.js git');
  run('npm run balance');
} else if (systems.includes(system) && rest.length === 0) {
  const files = readdirSync(`${SYSTEMS}/${system}/scenarios`).filter((name) => name.endsWith('.yaml'));
  run(`npx vitest run --config vitest.long.config.ts ${SYSTEMS}/${system}/`);
  run('npm run build');
  // This matches a test's path, and also its tags.
  run(`npx playwright test --project=long --grep ${system}`);
  run(`npm run balance -- ${files.map((name) => basename(name, '.yaml')).join(' ')}`);
} else {
  console.error(`Name one system (${systems.join(', ')}), or none to run all the long tests.`);
  process.exitCode = 1;
}
