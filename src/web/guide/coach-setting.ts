import { preference, usePreference } from '../../ui/preference.ts';

const setting = preference<boolean>('coach', [false, true]);

export const useCoachOn = (): boolean => usePreference(setting)[0];
export const setCoachOn = (on: boolean): void => setting.set(on);
