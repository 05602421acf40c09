import { installBrowser, installFirefox } from './browser.js';
import { prepare } from './prepare.js';

await prepare();
if (process.argv.includes('--browser')) await installBrowser();
if (process.argv.includes('--firefox')) installFirefox();
