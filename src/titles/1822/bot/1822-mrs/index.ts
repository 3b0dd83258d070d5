import { registerRooms } from '../../../../engine/index.ts';
import { scenario } from '../index.ts';
import weights from './weights.json' with { type: 'json' };

registerRooms('1822-MRS', { bot: (title) => ({ ...scenario(title), weights }) });
