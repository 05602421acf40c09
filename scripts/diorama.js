#!/usr/bin/env node
import { runBundled } from './bundle.js';
import { prepare } from './prepare.js';

await prepare();
await runBundled('cli/main.ts');
