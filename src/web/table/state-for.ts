import { useState } from 'react';

/** State that belongs to one occasion, such as a position, and is gone when that changes. */
export function useStateFor<Value>(
  occasion: unknown,
  first?: Value,
): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState({ occasion, value: first });
  const stale = held.occasion !== occasion;
  if (stale && held.value !== undefined) hold({ occasion, value: undefined });
  // Clearing what is clear draws nothing again.
  const set = (value: Value | undefined) =>
    hold((last) => (value === undefined && last.value === undefined ? last : { occasion, value }));
  return [stale ? undefined : held.value, set];
}
