import { must } from '../../../engine/index.ts';
import type { RecordRoom } from '../../../records/room.ts';
import { spellRun } from '../../../records/site/spell-route.ts';

// In the northern scenario the site gives the second city of N29 the index 2.

const CITY = { ours: 'N29-0-1', theirs: 'N29-0-2' };
const NODE = { ours: 'N29-1', theirs: 'N29-2' };

export function withNorthLondon(room: RecordRoom): RecordRoom {
  const [read, write] = [must(room.readers?.place_token), must(room.writers?.['place-station'])];
  return {
    ...room,
    readers: {
      ...room.readers,
      place_token: (context, mover, move) =>
        read(context, mover, move.city === CITY.theirs ? { ...move, city: CITY.ours } : move),
    },
    writers: {
      ...room.writers,
      'place-station'(context, action) {
        const body = write(context, action);
        return body.type === 'place_token' && body.city === CITY.ours ? { ...body, city: CITY.theirs } : body;
      },
      run(_context, action, run) {
        const spelt = spellRun(room, action.routes, run);
        const routes = spelt.routes.map((route) => ({
          ...route,
          nodes: route.nodes.map((node) => (node === NODE.ours ? NODE.theirs : node)),
        }));
        return { type: 'run_routes', ...spelt, routes };
      },
    },
  };
}
