/** A page of the app's origin on which none of the app runs. */
async function visitBlank(page) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('/blank');
}

/** Fills an empty browser from a dump: `{version, stores: {name: {keyPath, rows: [[key, value]]}}, localStorage, branches}`. */
export async function restoreStorage(page, dump) {
  await visitBlank(page);
  await page.evaluate(async ({ version, stores, localStorage: settings, branches }) => {
    Object.assign(localStorage, settings);
    const make = (name, version, fill) => {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => fill(request.result);
      return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
    };
    await make('binario', version, (db) => {
      for (const [name, { keyPath, rows }] of Object.entries(stores)) {
        const store = db.createObjectStore(name, { keyPath });
        for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
      }
    });
    await make('binario-branches', 1, (db) => {
      const store = db.createObjectStore('branches', { keyPath: 'address' });
      store.createIndex('origin', 'origin');
      for (const branch of branches) store.put(branch);
    });
  }, dump);
}

/** Does what Safari does after a week without a visit: all goes but the cookies that a server has set. */
export async function eraseStorage(page) {
  await visitBlank(page);
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((resolve) => (indexedDB.deleteDatabase('binario').onsuccess = resolve));
  });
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
