/** A page of the app's origin on which none of the app runs. */
async function visitBlank(page) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('/blank');
}

/** Fills an empty browser from a dump: `{version, stores: {name: {keyPath, rows: [[key, value]]}}, localStorage}`. */
export async function restoreStorage(page, dump) {
  await visitBlank(page);
  await page.evaluate(({ version, stores, localStorage: settings }) => {
    Object.assign(localStorage, settings);
    const request = indexedDB.open('binario', version);
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, rows }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
      }
    };
    return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
  }, dump);
}

export const dumpStorage = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('binario'));
    const stores = {};
    for (const name of db.objectStoreNames) {
      const store = db.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      stores[name] = { keyPath: store.keyPath, rows: keys.map((key, index) => [key, values[index]]) };
    }
    db.close();
    return { version: db.version, stores, localStorage: { ...localStorage } };
  });
