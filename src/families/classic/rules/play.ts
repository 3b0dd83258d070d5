import { registerFamilyRooms } from '../../../engine/index.ts';

registerFamilyRooms('classic', {
  play: { nearMisses: ['hex-blocked', 'upgrade-of-no-use'], midTurn: 'power-between-turns' },
});
