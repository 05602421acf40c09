import { installBrowser } from './browser.js';
import { prepare } from './prepare.js';

await prepare();
if (process.argv.includes('--browser')) await installBrowser();
