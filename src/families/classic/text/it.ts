import { registerFamilyRooms } from '../../../engine/index.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';

export const it: Translation<typeof en> = {};

registerFamilyRooms('classic', { 'text/it': [it] });
