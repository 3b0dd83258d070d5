// The family's kit, turned to Britain.
import { bestRunFor } from '../../../src/engine/index.ts';
import * as family from '../1822ca/kit.ts';

export * from '../../kit/index.ts';
export { acquire, cities, costOf, endRound, issue, priced, revenues, slots } from '../1822ca/kit.ts';

export const PLUS = { plus_expansion: true, plus_expansion_no_removals: true };

export const stockRound = (spec = {}) => family.stockRound({ title: '1822', ...spec });
export const turnOf = (id, started = {}, spec = {}) => family.turnOf(id, started, { title: '1822', ...spec });
export const track = (path, title = '1822') => family.track(path, title);

/** A corporation's track step, with these privates and plenty of cash. */
export const building = (id, privates, spec = {}, started = {}) =>
  turnOf(
    id,
    { cash: 500, trains: ['3'], ...started },
    { step: 'track', privates: Object.fromEntries(privates.map((each) => [each, id])), ...spec },
  );

/** A tile by several privates together. */
export function together([power, secondPower, ...morePowers], hex, text) {
  return family.using(power, { ...family.lay(hex, text, secondPower), ...(morePowers.length > 0 && { morePowers }) });
}

/** The best revenue, which both ways of searching must agree on. */
export function best(game) {
  const corporation = game.corporation(game.actor);
  const [listed, swept] = [false, true].map(
    (sweepOnly) => bestRunFor(game.state, corporation, { attach: true, sweepOnly }).revenue,
  );
  return listed === swept ? listed : { listed, swept };
}

/** SECR's line from London £20 by Maidstone £20 to Dover £20. */
export const KENT = track('M38/5 N39 O40/0 P41/0 P43/0');
