import { registerFamilyRooms } from '../../../engine/index.ts';

export const en = {} as const;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    classic: typeof en;
  }
}

registerFamilyRooms('classic', { 'text/en': [en] });
