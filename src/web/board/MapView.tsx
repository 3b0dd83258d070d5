import {
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { useTranslations } from 'use-intl';
import { phaseOf, titleOf, type CityRef, type Game, type HexId, type TileOffer } from '../../engine/index.ts';
import { usePreference } from '../../ui/preference.ts';
import { Features, Land } from './art/Board.tsx';
import { Captions } from './art/Captions.tsx';
import { PresidentsContext, presidentsOf } from './art/presidents.ts';
import { Routes, type DrawnRoute } from './art/Routes.tsx';
import { ARROWS, hexNearest, hexTowards } from './camera/cursor.ts';
import { HexCard, type Corner } from './HexCard.tsx';
import { LAYERS } from './layers.ts';
import { MapTools, ZOOM_STEP } from './MapTools.tsx';
import css from './MapView.module.css';
import { litHexesOf, MoveTargets, type MapMoves } from './targets/MoveTargets.tsx';
import { ChosenCity, PointedRings, Rings } from './targets/Rings.tsx';
import { Rulers } from './camera/Rulers.tsx';
import { sceneOf, scenesAt, scenesOf } from './scene/scene.ts';
import { TilePicker } from './tiles/TilePicker.tsx';
import { useLaying } from './tiles/useLaying.ts';
import { useMove, useViewport } from './camera/useViewport.ts';
import type { Framing } from './camera/viewport.ts';

export interface MapViewProps extends MapMoves {
  readonly game: Game;
  /** Hears of the tile and rotation that the player has in hand. */
  readonly onConsider?: ((offer: TileOffer | undefined) => void) | undefined;
  /** Said above the buttons that lay a tile. */
  readonly layNote?: ReactNode;
  /** Said on a hex's card, and under the tiles that fit it. */
  readonly hexNote?: ((hex: HexId) => ReactNode) | undefined;
  readonly chosenCity?: CityRef | undefined;
  readonly routes?: readonly DrawnRoute[] | undefined;
  /** Ringed, and brought into view. */
  readonly highlight?: readonly HexId[] | undefined;
  /** Starred, as having changed. */
  readonly changed?: readonly HexId[] | undefined;
  /** When the key changes, the view goes to these hexes, the first above all. */
  readonly focus?: { readonly key: string; readonly hexes: readonly HexId[]; readonly framing?: Framing } | undefined;
  /** With this, the caller holds the hex that is picked, and shows what it likes in place of its card. */
  readonly onInspect?: (hex: HexId | undefined) => void;
  readonly inspected?: HexId | undefined;
  /** More switches for what the map shows. */
  readonly layers?: ReactNode;
}

const NONE: readonly never[] = [];
const PAN_STEP = 120;
const ZOOMS: Readonly<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** The board, which fills its parent. */
export function MapView(props: MapViewProps) {
  const { game, lays = NONE, routes = NONE, highlight = NONE, changed = NONE, focus, chosenCity, hexNote } = props;
  const t = useTranslations('board');
  const help = useId();
  const title = titleOf(game);
  const { map } = title;
  const { viewport, legible, viewBox, surfaceRef, layerRef, rulersRef } = useViewport(map);
  const takeFocus = () => surfaceRef.current?.focus({ preventScroll: true });
  const [laying, beginLay] = useLaying(game, lays, (offer) => {
    // The picker and the lit hex are about to go, and would take the keyboard's focus with them.
    takeFocus();
    props.onLay?.(offer);
  });
  const turning = laying?.turning;
  const consider = useEffectEvent((offer: TileOffer | undefined) => props.onConsider?.(offer));
  useEffect(() => consider(turning?.offer), [turning?.offer]);
  /** The hex whose card is open, which is also the keyboard's cursor. */
  const [card, setCard] = useState<{ readonly hex: HexId; readonly corner: Corner }>();
  const inspected = props.onInspect ? props.inspected : card?.hex;
  const [coordinates] = usePreference(LAYERS.coordinates);
  const [tileNumbers] = usePreference(LAYERS.tileNumbers);
  const [byPresident] = usePreference(LAYERS.presidents);
  const presidents = useMemo(() => (byPresident ? presidentsOf(game) : undefined), [byPresident, game]);

  const actual = useMemo(() => scenesOf(game), [game]);
  const scenes = useMemo(
    () =>
      turning
        ? actual.map((scene) =>
            turning.offer.hex === scene.hex.id ? sceneOf(title, scene.hex, turning.contents) : scene,
          )
        : actual,
    [title, actual, turning],
  );
  const at = (ids: readonly HexId[]) => scenesAt(map, scenes, ids);
  const centresOf = (ids: readonly HexId[]) => at(ids).map(({ centre }) => centre);

  const lit = litHexesOf(props);
  useMove(viewport, focus?.key, (view) => view.focus(centresOf(focus?.hexes ?? NONE), focus?.framing));
  useMove(viewport, [focus?.key, ...lit].join(), (view) => view.showAny(centresOf(lit)));
  useMove(viewport, highlight.join(), (view) => view.reveal(centresOf(highlight)));

  const inspect = (id: HexId | undefined) => {
    const [centre] = centresOf(id === undefined ? [] : [id]);
    const surface = surfaceRef.current;
    const box = centre && viewport?.locate(centre);
    if (props.onInspect) props.onInspect(id);
    else if (id === undefined || !box || !surface) setCard(undefined);
    else {
      const side = box.bottom > surface.clientHeight / 2 ? 'top' : 'bottom';
      setCard({ hex: id, corner: `${side} ${box.right > surface.clientWidth / 2 ? 'left' : 'right'}` });
    }
  };
  const onClick = ({ target }: MouseEvent) => {
    const part = target instanceof Element ? target.closest<SVGElement>('[data-face], [data-features]') : null;
    const id = part?.dataset.face ?? part?.dataset.features;
    if (laying) laying.cancel();
    else inspect(id === inspected ? undefined : id);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !viewport) return;
    const [way, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    const target = event.target instanceof SVGElement ? event.target.dataset.on : undefined;
    const from = map.findHex(target ?? inspected ?? '');
    if (way && (event.shiftKey || laying)) viewport.panBy(way.x * PAN_STEP, way.y * PAN_STEP);
    else if (way) {
      const start = hexNearest(map, viewport.middle, lit.length > 0 ? at(lit).map(({ hex }) => hex) : undefined);
      const to = from ? (hexTowards(map, from, way) ?? from) : start;
      viewport.reveal(centresOf(to ? [to.id] : []));
      inspect(to?.id);
      // Where there is a move to make, the cursor stands on it, so that Enter makes it.
      (event.currentTarget.querySelector<SVGElement>(`[data-on="${to?.id ?? ''}"]`) ?? event.currentTarget).focus({
        preventScroll: true,
      });
    } else if (zoom) viewport.zoomBy(zoom);
    else if (event.key === '0') viewport.fit();
    else if (event.key === 'Escape' && inspected) inspect(undefined);
    else return;
    event.preventDefault();
  };

  const [layScene] = at(laying ? [laying.hex] : []);
  const [inspectedScene] = at(inspected && !laying ? [inspected] : []);
  const [cityScene] = at(chosenCity ? [chosenCity.hex] : []);
  return (
    <div className={css.view}>
      <div
        ref={surfaceRef}
        data-map
        className={css.map}
        role="application"
        aria-label={t('map.label')}
        aria-describedby={help}
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <div ref={layerRef} className={css.layer}>
          <svg viewBox={viewBox} role="none">
            <Land map={map} scenes={scenes} />
          </svg>
          <svg viewBox={viewBox} role="none">
            <Routes map={map} scenes={scenes} routes={routes} />
          </svg>
          <svg viewBox={viewBox} role="none">
            <PresidentsContext value={presidents}>
              <Features map={map} scenes={scenes} newest={phaseOf(game).color} labelled={legible} />
            </PresidentsContext>
            {coordinates && <Captions scenes={scenes} kind="hex" />}
            {tileNumbers && <Captions scenes={scenes} kind="tile" />}
          </svg>
          <svg viewBox={viewBox} role="none">
            <Rings scenes={at(highlight)} kind="highlight" />
            <PointedRings game={game} scenes={scenes} />
            <Rings scenes={inspectedScene ? [inspectedScene] : []} kind="inspected" />
            <MoveTargets
              moves={props}
              at={at}
              laying={laying}
              onReach={({ centre }) => viewport?.reveal([centre])}
              onPick={() => inspect(undefined)}
              onBeginLay={beginLay}
            />
            <Rings scenes={at(changed)} kind="changed" />
            {chosenCity && cityScene && <ChosenCity scene={cityScene} city={chosenCity.city} />}
          </svg>
        </div>
      </div>
      <p id={help} className={css.help}>
        {t('map.keys')}
      </p>
      <Rulers ref={rulersRef} map={map} />
      <MapTools
        map={map}
        viewport={viewport}
        layers={props.layers}
        onFound={takeFocus}
        onFind={({ id }) => {
          viewport?.focus(centresOf([id]));
          inspect(id);
        }}
      />
      <div role="status">
        {card && inspectedScene && (
          <HexCard game={game} scene={inspectedScene} corner={card.corner} onClose={() => inspect(undefined)}>
            {hexNote?.(card.hex)}
          </HexCard>
        )}
      </div>
      {laying && layScene && viewport && (
        <TilePicker key={laying.hex} game={game} scene={layScene} laying={laying} viewport={viewport}>
          {hexNote?.(laying.hex)}
          {props.layNote}
        </TilePicker>
      )}
    </div>
  );
}
