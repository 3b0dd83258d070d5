import { moneyFormat } from '../../../src/i18n/money.ts';
import { expect } from '@playwright/test';
import { cardOf, charterOf, playerOf, powersIn, titleOf } from '../../../src/engine/index.ts';
import { englishOf } from '../../kit/messages.ts';
import { riskOf } from '../../../src/play/foresight/index.ts';

// How a person makes each kind of move: by what the buttons say, and on the map.

/** Whoever is to move. Finding it by its role would search the whole map at every step. */
export const panelOf = (page) => page.locator('section[data-mine]');

const press = (scope, name) => scope.getByRole('button', { name }).first().click();
const pressExactly = (scope, name) => scope.getByRole('button', { name, exact: true }).first().click();
const money = (game, amount) => moneyFormat(titleOf(game).currency, 'en')(amount);
const partyName = (game, id) => (charterOf(game, id).kind === 'minor' ? `M${id}` : id);
const trainName = (game, id) => game.corporations.flatMap(({ trains }) => trains).find((train) => train.id === id).name;

function lotName(game, id) {
  const { kind, corporation } = cardOf(game, id);
  return kind === 'concession' ? `${corporation} concession` : id;
}

async function unfold(panel, heading) {
  const folded = panel.locator('details:not([open]) > summary', { hasText: heading });
  if (await folded.count()) await folded.click();
}

async function enter(panel, label, amount) {
  const field = panel.getByRole('spinbutton', { name: label });
  await field.fill(String(amount));
  await field.press('Enter');
}

/** From the keyboard, since the map pans to whatever has the focus. */
export const pickOnMap = (page, kind, id) => page.locator(`[data-${kind}="${id}"]`).press('Enter');

/** Picks a tile and turns it, short of laying it. */
export async function considerTile(page, { hex, tile, rotation }) {
  await pickOnMap(page, 'hex', hex);
  const design = page.locator(`button[data-tile="${tile}"]`);
  if ((await design.getAttribute('aria-pressed')) !== 'true') await design.click();
  for (let turns = 0; !(await page.locator(`[data-preview][data-rotations~="${rotation}"]`).count()); turns++) {
    expect(turns).toBeLessThan(6);
    await page.locator('[data-action="turn"]').click();
  }
}

/** Of rotations that look alike the map offers one, so this returns the action as it was sent. */
async function layTile(page, action) {
  await considerTile(page, action);
  const sent = Number(await page.locator('[data-preview]').getAttribute('data-rotation'));
  await page.locator('[data-action="lay"]').click();
  return { ...action, rotation: sent };
}

async function buyTrain(panel, game, { train, name, price, tradeIn }) {
  const seller = game.corporations.find(({ trains }) => trains.some(({ id }) => id === train));
  if (seller) {
    await unfold(panel, 'Buy from another corporation');
    await pressExactly(panel, `${name}-train of ${partyName(game, seller.id)}`);
    return enter(panel, 'Price for the', price);
  }
  const pooled = game.discarded.some(({ id }) => id === train);
  const offers = panel.getByRole('button', { name: `Buy the ${name}-train for ${money(game, price)}` });
  await offers
    .filter(pooled ? { hasText: 'open market' } : { hasNotText: 'open market' })
    .filter(tradeIn ? { hasText: `Trading in the ${trainName(game, tradeIn)}` } : { hasNotText: 'Trading in' })
    .first()
    .click();
}

async function buyCompany(panel, game, { company, price }) {
  if (game.lots.includes(company)) return press(panel, `Buy ${company} for`);
  if (price === 0) return press(panel, `Acquire ${company} from`);
  await unfold(panel, 'Buy a private');
  await press(panel, new RegExp(`^${company} of`));
  await enter(panel, `Price for ${company}`, price);
}

/** Works the controls as far as the confirmation, if the move has one. */
export async function prepare(page, game, action) {
  const en = englishOf(game.setup.title);
  const panel = panelOf(page);
  const { power, secondPower, corporation } = action;
  if (power) {
    await press(
      panel,
      secondPower ? `Use ${new Intl.ListFormat('en-GB').format(powersIn(action))} together` : `Use ${power}:`,
    );
  }
  switch (action.type) {
    case 'pass':
      return pressExactly(panel, game.round.acted ? 'End the turn' : en.steps[action.step].pass);
    case 'bid':
      await press(panel, new RegExp(`^${lotName(game, action.company)}, from`));
      return enter(panel, 'Bid on', action.price);
    case 'buy-company':
      return buyCompany(panel, game, action);
    case 'par':
      await pressExactly(panel, `Start ${corporation}`);
      return press(panel, `Start ${corporation} at ${money(game, action.price)},`);
    case 'buy-share':
      return press(
        panel,
        new RegExp(`^${corporation} from the ${action.from === 'pool' ? 'market' : '(IPO|treasury)'}`),
      );
    case 'sell-shares':
      return press(panel, `Sell ${action.shares} ${corporation} for`);
    case 'repay':
      return enter(panel, 'Repay debt', action.amount);
    case 'lay-tile':
      return layTile(page, action);
    case 'place-station':
      return pickOnMap(page, 'city', `${action.hex}/${action.city}`);
    case 'mark-hex':
      return pickOnMap(page, 'hex', action.hex);
    case 'move-lot':
      return panel
        .getByRole('group', { name: en.panel.moveLot[action.to] })
        .locator(`[data-move~="${action.company}"]`)
        .click();
    case 'choose':
      return press(panel, en.panel.choose[action.option]);
    case 'run':
      return press(panel, 'Run for');
    case 'dividend': {
      if (action.train) await unfold(panel, 'decide apart');
      const scope = panel.locator(action.train ? 'details' : 'footer');
      return press(scope, en.panel.dividend[action.kind]);
    }
    case 'buy-train':
      return buyTrain(panel, game, action);
    case 'convert-train':
      return press(panel, `Turn the ${trainName(game, action.train)} into`);
    case 'discard-train':
      return press(
        panel.getByRole('group', { name: new RegExp(`^${partyName(game, action.by)} `) }),
        `Discard the ${trainName(game, action.train)}-train`,
      );
    case 'bankrupt':
      await press(panel, 'Declare bankruptcy');
      return press(page, 'Go bankrupt');
    case 'acquire-minor':
      return press(panel, `Acquire M${action.minor} for`);
    case 'pay-for-minor':
      return press(panel, new RegExp(`^${['All in cash', 'One share', '2 shares'][action.shares]}`));
    case 'settle-station':
      return press(panel, en.panel.minor[action.fate]);
    case 'issue':
      return press(panel, `Issue ${action.shares} for`);
    case 'redeem':
      return press(panel, `Redeem ${action.shares} for`);
    default:
      throw new Error(`No control for ${action.type}`);
  }
}

function needsConfirming(game, action) {
  if (action.type === 'sell-shares' || action.type === 'place-station') return true;
  return !['pass', 'run'].includes(action.type) && riskOf(game, action, playerOf(game, action.by)).length > 0;
}

/** Works the controls that make an action, past any warning. Whoever is asked for consent has yet to answer. */
export async function perform(page, game, action) {
  const sent = await prepare(page, game, action);
  if (needsConfirming(game, sent ?? action)) await page.locator('[data-move^="confirm "]').click();
  return sent;
}
