import { copyGame, corporationOf, decision, must, operating, play, sharesOf } from '../../engine/index.ts';
import type { Choice } from '../../engine/index.ts';
import { from, ofType } from '../choices.ts';
import { because, type Option } from '../reasons.ts';
import { Appraiser, assumptionsOf, type Assumptions } from '../value/appraiser.ts';
import type { Stage } from '../value/rush.ts';
import { withDividend } from '../value/suppose.ts';
import type { Context } from './context.ts';

/** An operating decision needs a close look only at the operating corporation's network. */
export const ownAssumptions = ({ game, weights }: Context): Assumptions =>
  assumptionsOf(game, weights, ({ id }) => id === operating(game).id);

/** What a move inside one of a player's corporations does to the others cannot tell his moves apart. */
export const ownAppraiser = (context: Context, stage?: Stage): Appraiser =>
  new Appraiser(context.game, ownAssumptions(context), stage, context.player);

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
