import type { Camera } from './camera.ts';
import type { Bounds } from '../geometry/plane.ts';

/** Scales below which rings need a thicker line, and then the rulers' marks would run together. */
const DISTANT = 0.3;
const REMOTE = 0.17;
/** Below this scale, the letters on the map are less than four pixels high. */
const LEGIBLE = 0.19;
/** The drawing is redrawn once the scale has rested this long, or has changed by this factor. */
const REST_MS = 120;
const MOST_STRETCH = 2;

/** A layer that lies between pixels is blurred. */
const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;

/**
 * Shows the drawing, and the rulers' two rows of marks, as a camera sees them. Redrawing thousands of shapes takes
 * longer than a frame, so while the camera moves, the layer that holds the drawing is only shifted and stretched.
 */
export function createStage(layer: HTMLElement, rulers: HTMLElement, map: Bounds, onLegible: () => void) {
  const [across, down] = rulers.querySelectorAll('p');
  let [drawnAt, ruledAt] = [0, 0];
  let rest: ReturnType<typeof setTimeout> | undefined;

  const place = ({ x, y, k }: Camera) => {
    layer.style.transform = `translate(${snap(x + k * map.left)}px, ${snap(y + k * map.top)}px) scale(${k / drawnAt})`;
  };
  const redraw = (camera: Camera) => {
    drawnAt = camera.k;
    layer.style.width = `${drawnAt * (map.right - map.left)}px`;
    layer.style.height = `${drawnAt * (map.bottom - map.top)}px`;
    layer.dataset.distant = String(drawnAt < DISTANT);
    layer.dataset.legible = String(drawnAt >= LEGIBLE);
    if (drawnAt >= LEGIBLE) onLegible();
    place(camera);
  };

  return {
    /** `resting`: the camera is known to stay here. */
    show: (camera: Camera, resting: boolean) => {
      const { x, y, k } = camera;
      clearTimeout(rest);
      if (resting || Math.max(k / drawnAt, drawnAt / k) > MOST_STRETCH) redraw(camera);
      else place(camera);
      if (k !== drawnAt) rest = setTimeout(redraw, REST_MS, camera);
      if (k !== ruledAt) {
        ruledAt = k;
        rulers.dataset.remote = String(k < REMOTE);
        rulers.style.setProperty('--k', String(k));
      }
      across?.style.setProperty('transform', `translateX(${snap(x)}px)`);
      down?.style.setProperty('transform', `translateY(${snap(y)}px)`);
    },
    dispose: () => clearTimeout(rest),
  };
}
