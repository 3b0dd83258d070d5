import { registerFamilyRooms } from '../../../engine/index.ts';

registerFamilyRooms('classic', { play: { nearMisses: ['hex-blocked'], midTurn: 'power-between-turns' } });
