import { execFileSync } from 'node:child_process';
import { COMMAND } from '../../scripts/lib/build.js';
import { serve } from '../server/kit/process.ts';
import { newMatch } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { expect, join, pass, reached, seatAt, test } from './kit/online.ts';
import { PHONE } from './kit/table.ts';

test('a closed server turns a stranger away, and seats a friend who is invited', LONG_RUN, async ({ visitor }) => {
  const data = test.info().outputDir;
  const site = await serve({ data });
  try {
    const baseURL = site.address;
    const [ada, ben] = [await visitor({ baseURL }), await visitor({ baseURL, viewport: PHONE })];
    const eve = await visitor({ baseURL, viewport: PHONE, locale: 'it' });
    const match = newMatch({ title: '1830', players: ['Ada', 'Ben'] });
    const { address, invitation } = await seatAt(match, [ada, undefined], { visibility: 'public' });
    execFileSync(process.execPath, [COMMAND, 'admin', 'close', '--data', data]);

    for (const page of ['/online', address]) {
      await eve.goto(page);
      await expect(eve.getByText('riservato ai suoi membri')).toBeVisible();
    }
    await Promise.all([ada.goto(address), join(ben, invitation, 'Ben')]);
    await pass(ada);
    await reached(ben, 1);
  } finally {
    await site.stop();
  }
});
