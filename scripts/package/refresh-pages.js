// What `edit` and `build` run first in a checkout: node scripts/package/refresh-pages.js EDITION
import { refreshPages } from './pages.js';

await refreshPages(process.argv[2] === 'player' ? 'player' : 'editor');
