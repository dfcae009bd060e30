import { defineConfig } from 'vite';

/** Compiles `npx papercoil`, since Node runs no TypeScript from inside `node_modules`. */
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: { ssr: 'tools/serve.ts', outDir: 'bin' },
});
