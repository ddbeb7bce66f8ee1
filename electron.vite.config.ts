import { defineConfig } from 'electron-vite';
import solid from 'vite-plugin-solid';

export default defineConfig({
  main: {
    build: {
      // The command line runs these bundles on plain Node.
      target: 'node20.19',
      // Every command and thread loads it, and as it comes it is a hundred files, most of them translations.
      externalizeDeps: { exclude: ['zod'] },
      rolldownOptions: {
        input: {
          cli: 'src/main/hosts/launcher/index.ts',
          electron: 'src/main/hosts/electron/index.ts',
          worker: 'src/main/services/worker.ts',
        },
        preserveEntrySignatures: 'exports-only',
        // One flat folder, so that any chunk finds the worker and the package's root from its own address.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [solid()],
    build: { target: 'es2023', chunkSizeWarningLimit: 4000, rolldownOptions: { checks: { bundlerTimings: false } } },
  },
});
