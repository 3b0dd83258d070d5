import { execFileSync } from 'node:child_process';
import { COMMAND } from '../../scripts/lib/build.js';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { links } from '../../src/protocol/index.ts';
import { serve } from '../server/kit/process.ts';
import { LONG_RUN } from './kit/long.ts';
import { api, expect, join, pass, reached, test } from './kit/online.ts';
import { PHONE } from './kit/table.ts';

for (const locale of ['en', 'it'])
  test(
    `a closed server turns a stranger away, and seats a friend who is invited: ${locale}`,
    LONG_RUN,
    async ({ visitor }) => {
      const data = test.info().outputDir;
      const site = await serve({ data });
      try {
        const baseURL = site.address;
        const [ada, ben] = [await visitor({ baseURL }), await visitor({ baseURL, viewport: PHONE })];
        const eve = await visitor({ baseURL, viewport: PHONE, locale });
        await api(ada, 'POST /guests', { name: 'Ada' });
        const game = { title: '1830', seats: [{ kind: 'mine' }, { kind: 'open' }], settings: { visibility: 'public' } };
        const { view } = await api(ada, 'POST /games', game);
        const [address, invitation] = [links.game(view.id), links.invitation(view.id, view.you.invitation)];
        execFileSync(process.execPath, [COMMAND, 'admin', 'close', '--data', data]);

        for (const page of ['/online', address]) {
          await eve.goto(page);
          await expect(eve.getByText(LANGUAGES[locale].messages.server.errors.closed)).toBeVisible();
        }
        await Promise.all([ada.goto(address), join(ben, invitation, 'Ben')]);
        await pass(ada);
        await reached(ben, 1);
      } finally {
        await site.stop();
      }
    },
  );
