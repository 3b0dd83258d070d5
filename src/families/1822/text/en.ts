import { registerFamilyRooms } from '../../../engine/index.ts';

export const en = {} as const;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    '1822': typeof en;
  }
}

registerFamilyRooms('1822', { 'text/en': [en] });
