import { stored } from './stored.ts';

const setting = stored(
  'binario.coach',
  (text) => text === 'on',
  (on) => (on ? 'on' : 'off'),
);

export const useCoachOn = setting.useValue;
export const setCoachOn = setting.set;
