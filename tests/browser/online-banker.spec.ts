import { newMatch } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { expect, seatAt, test } from './kit/online.ts';
import { button, PHONE } from './kit/table.ts';

test('at a club, each keeps a real board’s game on a phone, and a display follows', LONG_RUN, async ({ visitor }) => {
  const [ada, ben] = [await visitor({ viewport: PHONE }), await visitor({ viewport: PHONE })];
  const display = await visitor({ viewport: { width: 1920, height: 1080 } });
  const match = newMatch({ title: '1830', players: ['Ada', 'Ben'], options: { physical_board: true } });
  const { address, invitation } = await seatAt(match, [ada, ben]);
  await Promise.all([ada.goto(address), ben.goto(address), display.goto(`${invitation}&screen=display`)]);
  await expect(display.getByRole('heading', { name: /Ada/ }).first()).toBeVisible();

  await ada.getByRole('button', { name: /^Buy SV/ }).click();
  await expect(button(ben, 'Pass')).toBeVisible();
  await expect(display.getByRole('heading', { name: /Ben/ }).first()).toBeVisible();
  await expect(display.getByText('$1,180')).toBeVisible();
});
