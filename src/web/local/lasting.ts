/** Asks the browser never to clear this site's storage unasked, and gives its answer. Plain HTTP has no way to ask. */
export const askForLastingStorage = async (): Promise<boolean> =>
  'storage' in navigator && navigator.storage.persist().catch(() => false);
