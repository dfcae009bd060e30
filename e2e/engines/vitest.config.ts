import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Playwright would take a `.test.ts` or a `.spec.ts` for its own.
    include: ['e2e/engines/*.smoke.ts'],
    reporters: 'verbose',
    // Generous, because software WebGL on a busy machine is slow. No test waits for time to pass.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
