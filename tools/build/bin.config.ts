import { defineConfig } from 'vite';

/** Compiles `npx papercoil`, since Node 20 cannot run TypeScript. */
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: { ssr: 'tools/serve.ts', outDir: 'bin' },
});
