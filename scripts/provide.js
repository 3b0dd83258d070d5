// node scripts/provide.js postgres|browsers   installs what the tests need of these, if it is missing
import { ensureBrowsers } from './lib/browsers.js';
import { ensurePostgres } from './lib/postgres.js';
import { fail } from './lib/run.js';

if (process.argv[2] === 'postgres') {
  if (!ensurePostgres())
    fail('PostgreSQL could not be installed. Give the folder of its programs in BINARIO_POSTGRES.');
} else if (!(await ensureBrowsers())) {
  fail('Chromium could not be installed. Put it on PATH, or give its path in BINARIO_CHROMIUM.');
}
