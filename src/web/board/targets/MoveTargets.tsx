import { useTranslations } from 'use-intl';
import { formatWaypoint, parseWaypoint, type CityRef, type HexId, type TileOffer } from '../../../engine/index.ts';
import type { Scene } from '../scene/scene.ts';
import { HexTarget, StopTargets } from './Targets.tsx';
import type { Laying } from '../tiles/useLaying.ts';
import { usePlaceName } from '../places/usePlaceName.ts';
import { REPEATS } from '../../../ui/press-guard.ts';

/** The moves that can be made on the map. */
export interface MapMoves {
  /** Lights their hexes. The map takes the player through picking and turning a tile. */
  readonly lays?: readonly TileOffer[] | undefined;
  readonly onLay?: ((offer: TileOffer) => void) | undefined;
  readonly cities?: readonly CityRef[] | undefined;
  readonly onCity?: ((city: CityRef) => void) | undefined;
  readonly hexes?: readonly HexId[] | undefined;
  readonly onHex?: ((hex: HexId) => void) | undefined;
  /** Waypoints, such as `H12/0`. */
  readonly stops?: readonly string[] | undefined;
  readonly onStop?: ((waypoint: string) => void) | undefined;
}

export const litHexesOf = ({ lays = [], hexes = [], cities = [] }: MapMoves): HexId[] => [
  ...new Set([...[...lays, ...cities].map(({ hex }) => hex), ...hexes]),
];

interface Props {
  readonly moves: MapMoves;
  readonly at: (hexes: readonly HexId[]) => Scene[];
  readonly laying: Laying | undefined;
  readonly onReach: (scene: Scene) => void;
  /** Called whichever target is picked. */
  readonly onPick: () => void;
  readonly onBeginLay: (hex: HexId) => void;
}

/** A button on the map for each hex, city or stop that can be picked. */
export function MoveTargets({ moves, at, laying, onReach, onPick, onBeginLay }: Props) {
  const { lays = [], cities = [], hexes = [], stops = [] } = moves;
  const t = useTranslations('board');
  const nameOf = usePlaceName();
  const layHexes = lays.map(({ hex }) => hex);
  const litHexes = [...layHexes, ...hexes];
  const stopsAt = (waypoints: readonly string[]) =>
    [...new Set(waypoints)]
      .map(parseWaypoint)
      .flatMap(({ hex, stop }) => (stop === null ? [] : at([hex]).map((scene) => ({ scene, stop }))));

  const layTarget = (scene: Scene) => {
    const chosen = laying?.hex === scene.hex.id;
    const turning = chosen ? laying.turning : undefined;
    const place = nameOf(scene.hex);
    return (
      <HexTarget
        key={scene.hex.id}
        scene={scene}
        label={turning ? t('target.turn', { tile: turning.offer.tile, place }) : t('target.lay', { place })}
        data={{
          'data-hex': scene.hex.id,
          ...REPEATS,
          'data-chosen': chosen ? '' : undefined,
          'data-preview': turning?.offer.tile,
          'data-rotation': turning?.offer.rotation,
          'data-rotations': turning?.rotations.join(' '),
        }}
        onReach={onReach}
        onPick={() => {
          onPick();
          if (chosen) laying.turn(1);
          else onBeginLay(scene.hex.id);
        }}
      />
    );
  };

  return (
    <>
      {at(layHexes).map(layTarget)}
      {at(hexes).map((scene) => (
        <HexTarget
          key={scene.hex.id}
          scene={scene}
          label={t('target.hex', { place: nameOf(scene.hex) })}
          data={{ 'data-hex': scene.hex.id }}
          onReach={onReach}
          onPick={() => {
            onPick();
            moves.onHex?.(scene.hex.id);
          }}
        />
      ))}
      {!laying && (
        <StopTargets
          kind="city"
          litHexes={litHexes}
          stops={stopsAt(cities.map(({ hex, city }) => formatWaypoint(hex, city)))}
          onReach={onReach}
          onPick={({ hex }, city) => {
            onPick();
            moves.onCity?.({ hex: hex.id, city });
          }}
        />
      )}
      <StopTargets
        kind="stop"
        litHexes={litHexes}
        stops={stopsAt(stops)}
        onReach={onReach}
        onPick={({ hex }, stop) => moves.onStop?.(formatWaypoint(hex.id, stop))}
      />
    </>
  );
}
