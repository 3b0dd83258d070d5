import { useEffect, useState } from 'react';
import { useFormatter } from 'use-intl';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

/** Whether something has been so for a while. A hiccup should not make the screen flicker. */
export function useLate(so: boolean, afterMs: number): boolean {
  const [late, setLate] = useState(false);
  useEffect(() => {
    if (!so) return;
    const timer = setTimeout(() => setLate(true), afterMs);
    return () => {
      clearTimeout(timer);
      setLate(false);
    };
  }, [so, afterMs]);
  return so && late;
}

export function useDurations() {
  const format = useFormatter();
  const unit = (value: number, unit: string, unitDisplay: 'long' | 'narrow') =>
    format.number(value, { style: 'unit', unit, unitDisplay });
  const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');
  return {
    /** A setting, in the largest unit that divides it: "3 days". */
    span: (ms: number): string => {
      if (ms % MINUTE !== 0 || ms === 0) return unit(ms / 1000, 'second', 'long');
      if (ms % HOUR !== 0) return unit(ms / MINUTE, 'minute', 'long');
      return ms % DAY === 0 ? unit(ms / DAY, 'day', 'long') : unit(ms / HOUR, 'hour', 'long');
    },
    /** The face of a clock: "4:07", "2h 5m", "3d 4h". */
    face: (signed: number): string => {
      const ms = Math.abs(signed);
      const part = (size: number, within: number, name: string) =>
        unit(Math.floor((ms % within) / size), name, 'narrow');
      const sign = signed <= -1000 ? '−' : '';
      if (ms >= DAY) return `${sign}${part(DAY, Infinity, 'day')} ${part(HOUR, DAY, 'hour')}`;
      if (ms >= HOUR) return `${sign}${part(HOUR, DAY, 'hour')} ${part(MINUTE, HOUR, 'minute')}`;
      return `${sign}${Math.floor(ms / MINUTE)}:${twoDigits((ms % MINUTE) / 1000)}`;
    },
  };
}
