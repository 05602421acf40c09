// Runs a TypeScript script: node scripts/run.js ENTRY [its arguments]
import { runBundled } from './bundle.js';

const [entry] = process.argv.splice(2, 1);
if (!entry) throw new Error('Name the script to run.');
await runBundled(entry);
