// Installs the peer if need be, bundles the benchmark as the server is bundled, and runs it.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const peer = join(import.meta.dirname, 'boardgameio');

const changedAt = (file) => statSync(join(peer, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm writes the file in node_modules last.
if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing boardgame.io…');
  execSync('npm ci --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: peer,
    stdio: ['ignore', 2, 2],
  });
}

// The server's threads run from its own build, and so does the command line.
await build({ configFile: join(import.meta.dirname, '../apps/server/vite.config.ts'), logLevel: 'warn' });

await build({
  configFile: false,
  root: import.meta.dirname,
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20.19',
    rolldownOptions: {
      input: {
        main: 'src/main.ts',
        measurer: 'src/measurer.ts',
        sandtable: 'src/servers/sandtable.ts',
        boardgameio: 'src/servers/boardgameio.ts',
        relay: 'src/servers/relay.ts',
        rules: 'src/servers/rules.ts',
        crowd: 'src/clients/crowd.ts',
      },
      // Beside the entries, so that every module finds the others' files in its own folder.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});

await import('./dist/main.js');
