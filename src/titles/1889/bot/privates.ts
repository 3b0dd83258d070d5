import { corporationOf, edgesOf, hasEdge, mapOf, playerOf, type Choice, type Game } from '../../../engine/index.ts';
import { buyShare, from, ofType, passing } from '../../../bots/choices.ts';
import { atOnce } from '../../../bots/free-moves.ts';
import { because, bestBy, type Option } from '../../../bots/reasons.ts';
import type { Position } from '../../../bots/tactics.ts';
import { PORT_TILE } from '../rules/port.ts';

/** DR is exchanged while IR, once it runs, still has a share or two in the IPO. */
export function dougoExchange(game: Game, choices: readonly Choice[]): Option[] {
  const { trains, ipo } = corporationOf(game, 'IR');
  const exchange = ofType(choices, 'buy-share').find(({ power }) => power === 'DR');
  return exchange && trains.length > 0 && ipo <= 2 ? [atOnce(buyShare(exchange))] : [];
}

/** For each corporation that starts beside a port site, the lay that leads from its home to the next city. */
const PORTS = [
  { id: 'AR', hex: 'J9', rotation: 4 },
  { id: 'TR', hex: 'G10', rotation: 0 },
  { id: 'KU', hex: 'B11', rotation: 2 },
];

/** The port goes beside the one of them of which MF's owner holds most, as soon as he holds any. */
export function portForShares(game: Game, choices: readonly Choice[]): Option[] {
  const choice = ofType(choices, 'lay-tile').find(({ power }) => power === 'MF');
  if (!choice) return [];
  const held = ({ id }: { id: string }) => corporationOf(game, id).shares[playerOf(game, choice.by)] ?? 0;
  const open = PORTS.filter((port) => held(port) > 0 && choice.lays.some(({ hex }) => hex === port.hex));
  const port = bestBy(open, held);
  return port ? [atOnce({ ...from(choice), hex: port.hex, tile: PORT_TILE, rotation: port.rotation })] : [];
}

/** The corporations that start near Ohzu, and the edge by which each would come. */
const NEIGHBOURS = [
  ['IR', 4],
  ['UR', 1],
] as const;

/** What a way into Ohzu is worth for each share, and what any exit beyond it takes from the supply. */
const [WAY_IN, EXIT] = [5, 1];

/** Ohzu is opened towards the neighbours of which the seller holds shares. */
export function sellerTile({ game, player, choices }: Position): Option[] {
  const lays = ofType(choices, 'lay-tile').flatMap((choice) =>
    choice.lays.map(({ hex, tile, rotation }): Option => {
      const { exits } = mapOf(game).face(tile, rotation);
      const shares = NEIGHBOURS.filter(([, edge]) => hasEdge(exits, edge)).reduce(
        (sum, [id]) => sum + (corporationOf(game, id).shares[player] ?? 0),
        0,
      );
      const value = WAY_IN * shares - EXIT * edgesOf(exits).length;
      return { action: { ...from(choice), hex, tile, rotation }, value, reason: because('free-power') };
    }),
  );
  return [...passing(choices, because('track-useless')), ...lays];
}
