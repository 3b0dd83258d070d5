import { useMemo, useState, type KeyboardEvent, type MouseEvent } from 'react';
import { useTranslations } from 'use-intl';
import type { Path } from '../../engine/actions.ts';
import type { CityRef, TileOffer } from '../../engine/choices.ts';
import type { Game } from '../../engine/game.ts';
import type { HexId } from '../../engine/ids.ts';
import { phaseOf } from '../../engine/lookup.ts';
import { formatWaypoint, parseWaypoint } from '../../engine/routes/path.ts';
import { titleOf } from '../../engine/title.ts';
import { BoardArt } from './art/BoardArt.tsx';
import { HexCard } from './HexCard.tsx';
import { MapTools, ZOOM_STEP } from './MapTools.tsx';
import css from './MapView.module.css';
import { Rulers } from './Rulers.tsx';
import { sceneOf, scenesOf, type Scene } from './scene.ts';
import { HexTarget, Ring, StopTargets, Veil } from './Targets.tsx';
import { TilePicker } from './TilePicker.tsx';
import { useLaying } from './useLaying.ts';
import { usePlaceName } from './usePlaceName.ts';
import { useMove, useViewport } from './useViewport.ts';

export interface MapViewProps {
  readonly game: Game;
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
  /** Each is drawn in the `routeColor` of its index. */
  readonly routes?: readonly { readonly path: Path }[] | undefined;
  /** Ringed, and brought into view. */
  readonly highlight?: readonly HexId[] | undefined;
  /** When the key changes, the view goes to these hexes, the first above all. */
  readonly focus?: { readonly key: string; readonly hexes: readonly HexId[] } | undefined;
}

const NONE: readonly never[] = [];
const PAN_STEP = 120;
const PANS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-PAN_STEP, 0],
  ArrowRight: [PAN_STEP, 0],
  ArrowUp: [0, -PAN_STEP],
  ArrowDown: [0, PAN_STEP],
};
const ZOOMS: Readonly<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** The board, which fills its parent. */
export function MapView(props: MapViewProps) {
  const {
    game,
    lays = NONE,
    cities = NONE,
    hexes = NONE,
    stops = NONE,
    routes = NONE,
    highlight = NONE,
    focus,
  } = props;
  const t = useTranslations('board');
  const nameOf = usePlaceName();
  const title = titleOf(game);
  const { map } = title;
  const newest = phaseOf(game).color;
  const { viewport, viewBox, surfaceRef, layerRef, rulersRef } = useViewport(map);
  const [laying, beginLay] = useLaying(game, lays, (offer) => {
    // The picker and the lit hex are about to go, and would take the keyboard's focus with them.
    surfaceRef.current?.focus({ preventScroll: true });
    props.onLay?.(offer);
  });
  const [inspected, setInspected] = useState<{ readonly hex: HexId; readonly side: 'top' | 'bottom' }>();

  const actual = useMemo(() => scenesOf(game), [game]);
  const scenes = actual.map((scene) =>
    laying?.turning && laying.hex === scene.hex.id ? sceneOf(title, scene.hex, laying.turning.site) : scene,
  );
  const scenesAt = (ids: Iterable<HexId>) =>
    [...new Set(ids)].flatMap((id) => scenes[map.findHex(id)?.index ?? -1] ?? []);
  const centresOf = (ids: readonly HexId[]) => scenesAt(ids).map(({ centre }) => centre);
  const stopsAt = (waypoints: readonly string[]) =>
    [...new Set(waypoints)]
      .map(parseWaypoint)
      .flatMap(({ hex, stop }) => (stop === null ? [] : scenesAt([hex]).map((scene) => ({ scene, stop }))));

  const layHexes = lays.map(({ hex }) => hex);
  const litHexes = [...layHexes, ...hexes];
  const lit = [...litHexes, ...cities.map(({ hex }) => hex)];
  useMove(viewport, focus?.key, (view) => view.focus(centresOf(focus?.hexes ?? NONE)));
  useMove(viewport, [focus?.key, ...lit].join(), (view) => view.showAny(centresOf(lit)));
  useMove(viewport, highlight.join(), (view) => view.reveal(centresOf(highlight)));

  const reach = ({ centre }: Scene) => viewport?.reveal([centre]);
  const inspect = (id: HexId | undefined) => {
    const [centre] = centresOf(id === undefined ? [] : [id]);
    const low = centre && viewport && viewport.locate(centre).bottom > (surfaceRef.current?.clientHeight ?? 0) / 2;
    setInspected(id === undefined ? undefined : { hex: id, side: low ? 'top' : 'bottom' });
  };
  const onClick = ({ target }: MouseEvent) => {
    const id = target instanceof Element ? target.closest<SVGElement>('[data-site]')?.dataset.site : undefined;
    if (laying) laying.cancel();
    else inspect(id === inspected?.hex ? undefined : id);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [pan, zoom] = [PANS[event.key], ZOOMS[event.key]];
    if (pan) viewport?.panBy(...pan);
    else if (zoom) viewport?.zoomBy(zoom);
    else if (event.key === 'Escape' && inspected) inspect(undefined);
    else return;
    event.preventDefault();
  };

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
          'data-chosen': chosen ? '' : undefined,
          'data-preview': turning?.offer.tile,
          'data-rotation': turning?.offer.rotation,
          'data-rotations': turning?.rotations.join(' '),
        }}
        onReach={reach}
        onPick={() => {
          inspect(undefined);
          if (chosen) laying.turn(1);
          else beginLay(scene.hex.id);
        }}
      />
    );
  };

  const [layScene] = scenesAt(laying ? [laying.hex] : []);
  const [inspectedScene] = scenesAt(inspected && !laying ? [inspected.hex] : []);
  return (
    <div className={css.view}>
      <div
        ref={surfaceRef}
        data-map
        className={css.map}
        role="group"
        aria-label={t('map.label')}
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <div ref={layerRef} className={css.layer}>
          <svg viewBox={viewBox} role="none">
            <BoardArt map={map} scenes={scenes} newest={newest} paths={routes.map(({ path }) => path)} />
            <Veil scenes={scenes} lit={new Set(lit)} />
            {scenesAt(highlight).map((scene) => (
              <Ring key={scene.hex.id} scene={scene} kind="highlight" />
            ))}
            {inspectedScene && <Ring scene={inspectedScene} kind="inspected" />}
            {scenesAt(layHexes).map(layTarget)}
            {scenesAt(hexes).map((scene) => (
              <HexTarget
                key={scene.hex.id}
                scene={scene}
                label={t('target.hex', { place: nameOf(scene.hex) })}
                data={{ 'data-hex': scene.hex.id }}
                onReach={reach}
                onPick={() => props.onHex?.(scene.hex.id)}
              />
            ))}
            {!laying && (
              <StopTargets
                kind="city"
                litHexes={litHexes}
                stops={stopsAt(cities.map(({ hex, city }) => formatWaypoint(hex, city)))}
                onReach={reach}
                onPick={({ hex }, city) => props.onCity?.({ hex: hex.id, city })}
              />
            )}
            <StopTargets
              kind="stop"
              litHexes={litHexes}
              stops={stopsAt(stops)}
              onReach={reach}
              onPick={({ hex }, stop) => props.onStop?.(formatWaypoint(hex.id, stop))}
            />
          </svg>
        </div>
      </div>
      <Rulers ref={rulersRef} map={map} />
      <MapTools
        map={map}
        viewport={viewport}
        onFind={({ id }) => {
          viewport?.focus(centresOf([id]));
          setInspected({ hex: id, side: 'top' });
        }}
      />
      {inspected && inspectedScene && (
        <HexCard
          scene={inspectedScene}
          newest={newest}
          side={inspected.side}
          onClose={() => {
            inspect(undefined);
          }}
        />
      )}
      {laying && layScene && viewport && (
        <TilePicker key={laying.hex} game={game} scene={layScene} laying={laying} viewport={viewport} />
      )}
    </div>
  );
}
