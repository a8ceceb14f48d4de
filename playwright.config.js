import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/setup/browsers.js';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  // One more than the two cores that we plan for, since a test spends part of its time waiting.
  workers: 3,
  projects: [
    // These wait so little that a third worker adds a tenth to the work, and saves no time.
    { name: 'quick', grepInvert: /@slow/, workers: 2 },
    { name: 'slow', grep: /@slow/ },
  ],
  reporter: 'list',
  // Guards against hangs only: speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    // Only the offline tests want it; elsewhere it would hide requests from the checks.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: ['--disable-quic'] },
  },
});
