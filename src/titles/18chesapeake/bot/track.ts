import { hexOf, operating, type Choice, type Game, type TileOffer } from '../../../engine/index.ts';
import { from, ofType } from '../../../bots/choices.ts';
import { because, type Option } from '../../../bots/reasons.ts';
import { lookaheadOf } from '../../../bots/steps.ts';
import type { StepPlay } from '../../../bots/tactics.ts';
import { Builder } from '../../../bots/track/builder.ts';
import type { Lookahead } from '../../../bots/track/lookahead.ts';
import { layOptions } from '../../../bots/track/lays.ts';
import { closesSoon } from '../../../bots/value/calendar.ts';
import { isLinking } from '../rules/linked-tiles.ts';

/** What two free tiles must gain while the private could still be kept for a better day. */
const LEAST_GAIN = 1;
/** The tiles beyond a private's that count for it. */
const TILES_AHEAD = 2;
/** What a station would otherwise cost. */
const STATION = 40;
/** They cost the turn nothing, and the tile of the turn may build on them, so they go first. */
const FIRST = 1000;

/** Each of a private's tiles on offer, with the gain of the best pair that it is part of. */
function linkOptions(game: Game, choice: Choice<'lay-tile'>, lookahead: Lookahead): Option[] {
  const builder = new Builder(game, operating(game), lookahead, TILES_AHEAD);
  const { board } = builder;
  const before = builder.measure();
  const withTile = ({ hex, tile, rotation }: TileOffer, measure: () => number) =>
    board.withTile(hexOf(game, hex), board.map.face(tile, rotation), measure);
  const gain = () => builder.measure().value - before.value;
  return choice.lays.map((offer) => {
    const partners = choice.lays.filter(({ hex }) => hex !== offer.hex);
    const value = withTile(offer, () => Math.max(gain(), ...partners.map((partner) => withTile(partner, gain))));
    const { hex, tile, rotation } = offer;
    return { action: { ...from(choice), hex, tile, rotation }, value, reason: because('free-power') };
  });
}

/** The tile of C&OC, for the sake of the free station that follows it. */
function canalOptions(game: Game, choice: Choice<'lay-tile'>, lookahead: Lookahead): Option[] {
  const corporation = operating(game);
  if (corporation.stations === 0) return [];
  const builder = new Builder(game, corporation, lookahead, TILES_AHEAD);
  const { board } = builder;
  const before = builder.measure();
  return choice.lays.map(({ hex: id, tile, rotation, cost }) => {
    const hex = hexOf(game, id);
    const after = board.withTile(hex, board.map.face(tile, rotation), () =>
      board.withStation(hex, 0, corporation.id, () => builder.measure()),
    );
    return {
      action: { ...from(choice), hex: id, tile, rotation },
      value: after.value - before.value + STATION - cost * builder.thrift,
      reason: because('free-power'),
    };
  });
}

function trackOptions(game: Game, choices: readonly Choice[], lookahead: Lookahead): Option[] {
  const links = ofType(choices, 'lay-tile')
    .filter(({ power }) => isLinking(power))
    .flatMap((choice) => linkOptions(game, choice, lookahead))
    .filter(({ value }) => value >= (closesSoon(game) ? 0 : LEAST_GAIN));
  const canal = ofType(choices, 'lay-tile')
    .filter(({ power }) => power === 'C&OC')
    .flatMap((choice) => canalOptions(game, choice, lookahead));
  const ordinary = choices.filter(({ power }) => !isLinking(power));
  return [
    ...links.map((link) => ({ ...link, value: FIRST + link.value })),
    ...canal,
    ...layOptions(game, ordinary, lookahead),
  ];
}

const secondOptions = (game: Game, choices: readonly Choice[], lookahead: Lookahead): Option[] =>
  ofType(choices, 'lay-tile').flatMap((choice) => linkOptions(game, choice, lookahead));

export const track: StepPlay = (context) => trackOptions(context.game, context.choices, lookaheadOf(context));

export const secondTile: StepPlay = (context) => secondOptions(context.game, context.choices, lookaheadOf(context));
