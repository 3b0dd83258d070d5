import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { formatWaypoint, must, type HexId } from '../../../engine/index.ts';
import { Hull } from '../art/Stops.tsx';
import { corners, outline, translate } from '../geometry/plane.ts';
import { rimOf } from '../geometry/stops.ts';
import type { Scene } from '../scene/scene.ts';
import css from './Targets.module.css';
import { usePlaceName } from '../places/usePlaceName.ts';

const RING_RADIUS = 96;
const RINGS = { flat: outline(corners('flat', RING_RADIUS)), pointy: outline(corners('pointy', RING_RADIUS)) };
/** A stop's ring leaves room for that of a route which calls there. */
const RING_MARGINS = { city: 7, stop: 11 };

interface TargetProps {
  readonly scene: Scene;
  readonly label: string;
  /** Data attributes that say what it stands for. */
  readonly data: Readonly<Record<`data-${string}`, string | number | undefined>>;
  readonly onPick: () => void;
  /** Called when the keyboard arrives here, which may be out of view. */
  readonly onReach: (scene: Scene) => void;
}

function Target({ scene, label, data, onPick, onReach, children }: TargetProps & { readonly children: ReactNode }) {
  return (
    <g
      className={css.target}
      transform={translate(scene.centre)}
      role="button"
      tabIndex={0}
      aria-label={label}
      data-on={scene.hex.id}
      {...data}
      onClick={(event) => {
        event.stopPropagation();
        onPick();
      }}
      onKeyDown={(event) => {
        if (event.defaultPrevented || (event.key !== 'Enter' && event.key !== ' ')) return;
        event.preventDefault();
        onPick();
      }}
      onFocus={(event) => {
        if (event.currentTarget.matches(':focus-visible')) onReach(scene);
      }}
    >
      {children}
    </g>
  );
}

export function HexTarget(props: TargetProps) {
  const ring = RINGS[props.scene.layout];
  return (
    <Target {...props}>
      <path className={css.glow} d={ring} />
      <path className={css.ring} d={ring} />
    </Target>
  );
}

interface StopTargetsProps {
  readonly kind: 'city' | 'stop';
  readonly stops: readonly { readonly scene: Scene; readonly stop: number }[];
  /** The hexes that are lit as a whole. */
  readonly litHexes: readonly HexId[];
  readonly onPick: (scene: Scene, stop: number) => void;
  readonly onReach: (scene: Scene) => void;
}

export function StopTargets({ kind, stops, litHexes, onPick, onReach }: StopTargetsProps) {
  const t = useTranslations('board');
  const nameOf = usePlaceName();
  return stops.map(({ scene, stop }) => {
    const place = must(scene.plan.stops[stop], 'a stop of this hex');
    const waypoint = formatWaypoint(scene.hex.id, stop);
    const count = scene.face.stops.length;
    const figures = { place: nameOf(scene.hex), number: stop + 1, count };
    const alone =
      !litHexes.includes(scene.hex.id) && stops.every((other) => other.scene !== scene || other.stop === stop);
    const ring = scene.face.stops[stop]?.kind === 'offboard' ? RINGS[scene.layout] : rimOf(place, RING_MARGINS[kind]);
    return (
      <Target
        key={waypoint}
        scene={scene}
        label={count > 1 ? t(`target.${kind}Of`, figures) : t(`target.${kind}`, figures)}
        data={{ [`data-${kind}`]: waypoint }}
        onPick={() => {
          onPick(scene, stop);
        }}
        onReach={onReach}
      >
        {/* A finger need not aim where the hex offers only one. */}
        {alone ? (
          <path d={outline(corners(scene.layout))} fill="transparent" />
        ) : (
          <Hull place={place} margin={10} color="transparent" />
        )}
        <path className={css.glow} d={ring} />
        <path className={css.ring} d={ring} />
      </Target>
    );
  });
}
