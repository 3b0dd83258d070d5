import { registerRooms } from '../../../engine/index.ts';
import type { GuideRoom } from '../../../guide/room.ts';
import { listings } from '../listing.ts';

const guide: GuideRoom = {
  guides: { en: () => import('./en/index.ts'), it: () => import('./it/index.ts') },
  companions: { en: () => import('./en/companion.ts'), it: () => import('./it/companion.ts') },
};

for (const { id } of listings) registerRooms(id, { guide });
