import { defineConfig } from 'vite';

// The workspaces and their YAML files are bundled. Packages from the registry stay outside.
export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20.19',
    outDir: '../../dist/server',
    emptyOutDir: true,
    rolldownOptions: {
      input: { sandtable: 'src/main.ts', thread: 'src/bots/thread.ts', writer: 'src/storage/writer.ts' },
    },
  },
});
