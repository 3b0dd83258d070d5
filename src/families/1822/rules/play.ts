import { mapOf, operating, registerFamilyRooms, titleOf } from '../../../engine/index.ts';
import type { Action, ActionFields, Choice, Decision, Game } from '../../../engine/index.ts';
import { PILE_ENDS, type ActionType1822 } from './vocabulary.ts';

// What it takes to list this family's own moves, and to say why one of them is not open.

const FIELDS: { readonly [T in ActionType1822]: (choice: Choice<T>) => ActionFields[T][] } = {
  repay: ({ min }) => [{ amount: min }],
  'mark-hex': ({ hexes }) => hexes.map((hex) => ({ hex })),
  choose: ({ options }) => options.map((option) => ({ option })),
  'move-lot': ({ lots }) => lots.flatMap((company) => PILE_ENDS.map((to) => ({ company, to }))),
  'convert-train': ({ train }) => [{ train }],
  'acquire-minor': ({ minor }) => [{ minor }],
  'pay-for-minor': ({ ways }) => ways.map(({ shares }) => ({ shares })),
  'settle-station': ({ fates }) => fates.map((fate) => ({ fate })),
  issue: ({ blocks }) => blocks.map(({ shares }) => ({ shares })),
  redeem: ({ blocks }) => blocks.map(({ shares }) => ({ shares })),
};

const isOwn = (choice: Choice): choice is Choice<ActionType1822> => choice.type in FIELDS;

const fieldsOf = <T extends ActionType1822>(type: T, choice: Choice<T>): ActionFields[T][] => FIELDS[type](choice);

const blocksOf = (most: number): number[] => Array.from({ length: Math.max(1, most) }, (_, index) => index + 1);

function attempts(game: Game, { actor: by }: Decision): Action[][] {
  const bids = game.boxes.map((company): Action[] => [{ type: 'bid', by, company, price: 0 }]);
  if (game.round.kind !== 'operating') return bids;
  const { trains, ipo, pool } = operating(game);
  const twoSided = titleOf(game).depot.flatMap(({ sides }) => (sides.length > 1 ? [sides[0].name] : []));
  const convertible = trains.filter(({ name }) => twoSided.includes(name));
  return [
    ...bids,
    ...convertible.map(({ id }): Action[] => [{ type: 'convert-train', by, train: id }]),
    ...game.corporations.map(({ id }): Action[] => [{ type: 'acquire-minor', by, minor: id }]),
    ...[0, 1, 2].map((shares): Action[] => [{ type: 'pay-for-minor', by, shares }]),
    blocksOf(ipo).map((shares) => ({ type: 'issue', by, shares })),
    blocksOf(pool).map((shares) => ({ type: 'redeem', by, shares })),
  ];
}

registerFamilyRooms('1822', {
  play: {
    fieldsOf: (choice) => (isOwn(choice) ? fieldsOf(choice.type, choice) : undefined),
    attempts,
    usesOf(game, { type, by, power }) {
      if (type === 'move-lot') return [{ type, by, power, company: game.lots.at(-1) ?? '', to: 'top' }];
      return type === 'mark-hex' && game.round.kind === 'operating'
        ? mapOf(game).hexes.map(({ id }) => ({ type, by, power, hex: id }))
        : [{ type: 'choose', by, power, option: '' }];
    },
    besideThePoint: ['minor-not-available'],
    nearMisses: ['more-exits', 'hex-built-on', 'upgrade-after-yellow', 'stub-unmet'],
    trackSteps: ['bonus-track', 'power-track'],
  },
});
