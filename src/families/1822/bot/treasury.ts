import { cellAfter, must, operating, titleOf } from '../../../engine/index.ts';
import type { Action, Choice } from '../../../engine/index.ts';
import type { Turn } from '../../../bots/bot.ts';
import { from, ofType, passing } from '../../../bots/choices.ts';
import type { Context } from '../../../bots/club/context.ts';
import { ownAppraiser } from '../../../bots/club/dividend.ts';
import type { Purchaser } from '../../../bots/club/purchaser.ts';
import { lackOf } from '../../../bots/novice/stock.ts';
import { because, type Option } from '../../../bots/reasons.ts';
import { withCorporation } from '../../../bots/value/suppose.ts';
import { issueDirection } from '../rules/operating/issue.ts';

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
      const lower = cellAfter(titleOf(game).market, must(cell), issueDirection(game), Math.max(0, moved));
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

/** `novice` issues just enough shares to pay for a train that it will need. */
export function issueMove({ game, choices }: Turn): Action | undefined {
  const [choice] = ofType(choices, 'issue');
  const lack = lackOf(game, operating(game));
  const block = choice?.blocks.find(({ shares, price }) => shares * price >= lack) ?? choice?.blocks.at(1);
  return choice && block && lack > 0 && !game.bankBroken ? { ...from(choice), shares: block.shares } : undefined;
}

/** Turning a train card over is always worth doing: the old side rusts first. */
export function conversion({ game }: Context, purchaser: Purchaser, choice: Choice<'convert-train'>): Option {
  const { id, cash, trains } = operating(game);
  const turned = trains.map((train) => (train.id === choice.train ? { ...train, name: choice.name } : train));
  const gain = purchaser.gain(withCorporation(game, id, { trains: turned, cash: cash - choice.price }));
  return {
    action: { ...from(choice), train: choice.train },
    value: Math.max(choice.price / 2, gain),
    reason: because('train-lasts'),
  };
}
