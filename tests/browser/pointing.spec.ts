import { charterOf, mapOf, marketOrder, stationsOf, tilesLeft } from '../../src/engine/index.ts';
import { offering } from './kit/games.ts';
import { longRunIf } from './kit/long.ts';
import { button, DESKTOP, expect, PHONE, reach, showView, test } from './kit/table.ts';

for (const [title, viewport, city] of [
  ['1830', PHONE, 'new york'],
  ['1822CA', DESKTOP, 'winnipeg'],
]) {
  test.describe(`${title} at ${viewport.width} px`, longRunIf(viewport === DESKTOP), () => {
    const byTouch = viewport === PHONE;
    test.use({ viewport, hasTouch: byTouch, reducedMotion: 'reduce' });

    test('a corporation lights up everywhere, and tiles are counted in the supply and on a hex', async ({ page }) => {
      const { match } = await reach(
        page,
        title,
        offering({ type: 'lay-tile' }, (_, game) => game.phase > 0),
      );
      const { game } = match;
      const { id } = marketOrder(game)[0];
      await showView(page, 'Sheet');
      const row = (table) => page.getByRole('table', { name: table }).locator(`tr[data-about="corporation:${id}"]`);
      const cell = row('Corporations').getByRole('cell').first();
      await (byTouch ? cell.tap() : cell.hover());
      await expect(row('Past runs')).toHaveAttribute('data-lit');
      const { home, destination = home } = charterOf(game, id);
      const places = new Set([home.hex, destination.hex, ...stationsOf(game, id).map(({ hex }) => hex.id)]);
      await expect(page.locator('[data-ring="pointed"]')).toHaveCount(places.size);

      await showView(page, 'Tiles');
      const { tile } = game.board.sites.find((contents) =>
        Number.isFinite(contents.tile && mapOf(game).findTile(contents.tile).count),
      );
      const [left, { count }] = [tilesLeft(mapOf(game), game.board, tile), mapOf(game).findTile(tile)];
      expect(left).toBeLessThan(count);
      await expect(page.locator(`[data-supply="${tile}"]`)).toContainText(`${left} of ${count}`);

      await showView(page, 'Map');
      await button(page, 'Find a hex or a place').click();
      await page.getByRole('textbox', { name: 'Find a hex or a place' }).fill(city);
      await page.getByText(/^Future tiles/).click();
      await expect(page.locator('[data-inspected] [data-supply]').last()).toContainText(/×\d/);
    });
  });
}
