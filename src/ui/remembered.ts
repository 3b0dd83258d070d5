/** A small text that this browser keeps if it can. Nothing depends on it. */
export function remembered(name: string, storage: 'localStorage' | 'sessionStorage' = 'localStorage') {
  const key = `binario.${name}`;
  return {
    get(): string | undefined {
      try {
        return window[storage].getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** Says whether it was kept. */
    set(text: string | undefined): boolean {
      try {
        if (text === undefined) window[storage].removeItem(key);
        else window[storage].setItem(key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}
