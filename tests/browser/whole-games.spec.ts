import { seededChance } from '../../src/bots/chance.ts';
import { worth } from '../../src/engine/index.ts';
import { englishOf } from '../kit/messages.ts';
import { newMatch } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { bankBreaker, priceRaiser, spendthrift } from './kit/script.ts';
import { DESKTOP, downloadGame, expect, expectAccessible, move, PHONE, saved, startGame, test } from './kit/table.ts';

const GAMES = [
  {
    title: '1830',
    players: ['Ada', 'Ben', 'Cy', 'Di', 'Ed'],
    script: spendthrift,
    ending: 'bankruptcy',
    viewport: DESKTOP,
  },
  { title: '1822CA', players: ['Ada', 'Ben'], seed: 1, script: priceRaiser, ending: 'market', viewport: PHONE },
  { title: '1830', players: ['Ada', 'Ben', 'Cy'], script: bankBreaker, ending: 'bank', viewport: PHONE, run: LONG_RUN },
];

for (const { script, ending, viewport, run = {}, ...request } of GAMES) {
  test(
    `a whole game of ${request.title}, from the form to the final score, at ${viewport.width} px`,
    run,
    async ({ page }) => {
      test.setTimeout(15 * 60_000);
      await page.setViewportSize(viewport);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await startGame(page, request);
      const match = newMatch({ seed: 0, ...request });
      const chance = seededChance(1);
      while (!match.game.ending) await move(page, match, script(match.game, chance));

      expect(match.game.ending).toBe(ending);
      const scores = page.getByRole('region', { name: 'Final scores' });
      await expect(scores).toContainText(englishOf(match.game.setup.title).endings[ending]);
      for (const [seat, name] of request.players.entries()) {
        const total = scores.getByRole('row', { name }).getByRole('cell').last();
        await expect(total).toHaveText(`$${worth(match.game, seat).toLocaleString('en')}`);
      }
      await expectAccessible(page);
      await saved(page);
      await page.reload();
      expect(JSON.parse(await downloadGame(page))).toEqual(match.toSave());
    },
  );
}
