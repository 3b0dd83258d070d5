/** For what the rules guarantee to exist. Its absence is a bug, so this throws where a move would be refused. */
export function must<T>(value: T | null | undefined, what = 'a value'): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}
