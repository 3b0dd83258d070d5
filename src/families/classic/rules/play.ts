import { registerFamilyRooms } from '../../../engine/index.ts';

// Of all the reasons against a tile, a private on its hex is the one that a player wants to hear.
registerFamilyRooms('classic', { play: { nearMisses: ['hex-blocked'] } });
