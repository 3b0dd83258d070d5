import { registerFamilyRooms } from '../../../engine/index.ts';

export const classicPlay = {
  nearMisses: ['hex-blocked', 'upgrade-of-no-use'],
  midTurn: 'power-between-turns',
} as const;

registerFamilyRooms('classic', { play: classicPlay });
