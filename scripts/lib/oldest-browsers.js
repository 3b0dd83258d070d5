// The oldest browsers in which Binario works, and what they lack by MDN's tables.
import { createRequire } from 'node:module';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

export const OLDEST = { chrome: '111', firefox: '122', safari: '16.4', safari_ios: '16.4' };

/** The same, for Vite, which rewrites newer syntax in scripts and style sheets. */
export const BUILD_TARGET = Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version);

/** @returns {import('@mdn/browser-compat-data').CompatData} */
export const compatData = () => createRequire(import.meta.url)('@mdn/browser-compat-data');

/** @param {string} version */
const numbered = (version) => version.replace('≤', '');

/**
 * Those of the oldest browsers that lack a feature. One with a prefix counts, since the build adds the prefix.
 * @param {Feature | undefined} feature
 */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST).flatMap(([name, oldest]) => {
    /** @param {string | false | undefined} version */
    const isBy = (version) => !!version && numbered(version).localeCompare(oldest, 'en', { numeric: true }) <= 0;
    const ways = [support[/** @type {keyof typeof OLDEST} */ (name)] ?? []].flat();
    const has = ways.some((way) => !way.flags && isBy(way.version_added) && !isBy(way.version_removed));
    return has ? [] : `${name} ${oldest}`;
  });
}

/**
 * The members of the web's and the language's objects that one of the oldest browsers lacks. Globals are `Window`'s.
 * @returns {{ owner: string, member: string, isStatic?: boolean, browsers: string[] }[]}
 */
export function newerMembers() {
  const { api, javascript } = compatData();
  const owners = Object.entries({ ...api, ...javascript.builtins });
  return owners
    .flatMap(([owner, features]) => [
      { owner: 'Window', member: owner, browsers: lacking(/** @type {Feature} */ (features)) },
      ...Object.entries(features)
        .filter(([member]) => member !== owner)
        .map(([member, feature]) => ({
          owner,
          member: member.replace(/_static$/, ''),
          isStatic: member.endsWith('_static'),
          browsers: lacking(/** @type {Feature} */ (feature)),
        })),
    ])
    .filter(({ browsers }) => browsers.length > 0);
}
