import { copyGame, corporationOf, decision, must, operating, play, sharesOf, titleOf } from '../../engine/index.ts';
import type { Choice, Game } from '../../engine/index.ts';
import { cellAfter } from '../../engine/shares/market.ts';
import { minorsStationGain } from '../acquiring.ts';
import { from, ofType, passing } from '../choices.ts';
import { because, bestBy, type Option } from '../reasons.ts';
import type { Eye } from '../track/builder.ts';
import { Appraiser, frameOf, type Frame } from '../value/appraiser.ts';
import type { Stage } from '../value/rush.ts';
import { withCorporation, withDividend, withMinor } from '../value/suppose.ts';
import { isWelcome } from './consent.ts';
import type { Context } from './context.ts';

/** An operating decision needs a close look only at the operating corporation's network. */
export const ownFrame = ({ game, weights }: Context): Frame =>
  frameOf(game, weights, ({ id }) => id === operating(game).id);

/** What a move inside one of a player's corporations does to the others cannot tell his moves apart. */
const ownAppraiser = (context: Context, stage?: Stage): Appraiser =>
  new Appraiser(context.game, ownFrame(context), stage, context.player);

function mainDividends(context: Context, appraiser: Appraiser, choice: Choice<'dividend'>): Option[] {
  const { game, player, weights } = context;
  const corporation = operating(game);
  return choice.offers.map((offer) => {
    const after = withDividend(game, corporation, offer);
    const income = offer.perShare * sharesOf(corporation, player);
    return {
      action: { ...from(choice), kind: offer.kind },
      value: appraiser.score(player, after) - (offer.kind === 'payout' ? 0 : weights.withholdMargin),
      reason:
        offer.kind === 'payout'
          ? because('pays', { income, price: offer.cell.price })
          : because('saves', { cash: corporationOf(after, corporation.id).cash }),
    };
  });
}

export function dividendOptions(context: Context): Option[] {
  const { game, choices } = context;
  const appraiser = ownAppraiser(context, 'trains');
  const [main, apart] = ofType(choices, 'dividend');
  const options = mainDividends(context, appraiser, must(main));
  if (apart?.train !== undefined) {
    const action = { ...from(apart), kind: 'withhold', train: apart.train } as const;
    const draft = copyGame(game);
    play(draft, action);
    const rest = ofType(decision(draft)?.choices ?? [], 'dividend').flatMap((choice) =>
      mainDividends(context, appraiser, choice),
    );
    const value = Math.max(...rest.map((option) => option.value)) - context.weights.withholdMargin;
    options.push({ action, value, reason: because('saves', { cash: operating(game).cash + apart.revenue }) });
  }
  const least = Math.min(...options.map(({ value }) => value));
  return options.map((option) => ({ ...option, value: option.value - least }));
}

/** Issuing and redeeming. */
export function capitalOptions(context: Context): Option[] {
  const { game, player, choices, weights } = context;
  const appraiser = ownAppraiser(context);
  const base = appraiser.score(player) + weights.withholdMargin;
  const { id, cash, ipo, pool, cell } = operating(game);
  const options = passing(choices);
  for (const choice of [...ofType(choices, 'issue'), ...ofType(choices, 'redeem')]) {
    for (const { shares, price } of choice.blocks) {
      const moved = choice.type === 'issue' ? shares : -shares;
      const lower = cellAfter(titleOf(game).market, must(cell), 'left', Math.max(0, moved));
      const after = withCorporation(game, id, {
        cash: cash + moved * price,
        ipo: ipo - moved,
        pool: pool + moved,
        cell: lower,
      });
      const reason = moved > 0 ? because('issues', { cash: cash + moved * price }) : because('redeems');
      options.push({
        action: { type: choice.type, by: choice.by, shares },
        value: appraiser.score(player, after) - base,
        reason,
      });
    }
  }
  return options;
}

/** What the bonus tile is worth. */
const BONUS_TILE = 25;

/** Acquiring a minor, and paying for it. */
export function minorOptions(context: Context, eye: Eye): Option[] {
  const { game, player, choices, weights } = context;
  const offers = [...ofType(choices, 'acquire-minor'), ...ofType(choices, 'pay-for-minor')];
  // Another player is asked for his minor at most once between stock rounds.
  const mayAsk = game.round.kind === 'operating' && game.round.number === game.round.of;
  const own = offers.filter(({ consent }) => mayAsk || !consent);
  if (own.length === 0) return passing(choices);
  const isOwn = own.every(({ minor }) => (corporationOf(game, minor).president ?? player) === player);
  const appraiser = isOwn ? ownAppraiser(context) : new Appraiser(game, ownFrame(context));
  const base = appraiser.score(player);
  const major = operating(game);

  const options = own.flatMap((choice): Option[] => {
    const minor = corporationOf(game, choice.minor);
    const outcomes = choice.ways.map(({ shares, cash }) => withMinor(game, major, minor, shares, cash));
    if (choice.consent?.some((owner) => !outcomes.every((after) => isWelcome(appraiser, owner, after)))) return [];
    const reason = because('minor-joins', { corporation: minor.id, cash: minor.cash });
    const gainOf = (after: Game) => appraiser.score(player, after) - base;
    const ways = choice.ways.map(({ shares }, way) => ({ shares, value: gainOf(must(outcomes[way])) }));
    if (choice.type === 'pay-for-minor')
      return ways.map(({ shares, value }) => ({ action: { ...from(choice), shares }, value, reason }));
    const station = (minorsStationGain(game, minor.id, eye) + BONUS_TILE) * (sharesOf(major, player) / 10);
    const value =
      must(bestBy(ways, (way) => way.value)).value + station + (minor.president === player ? weights.acquireBias : 0);
    return [{ action: { ...from(choice), minor: minor.id }, value, reason }];
  });
  return [...passing(choices), ...options];
}
