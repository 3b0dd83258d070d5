// Each function holds one expectation against a position, and returns what is wrong or nothing.
import { isDeepStrictEqual } from 'node:util';
import {
  apply,
  bestRun,
  decision,
  explainProblem,
  explainRefusal,
  isRefusal,
  operating,
  priceRun,
} from '../../src/index.ts';
import { readRoutes } from '../../src/records/site/read-route.ts';

const json = JSON.stringify;
const MOST_SHOWN = 4;

function difference(
  ours,
  theirs,
  keys = Object.keys(theirs).concat(Object.keys(ours).filter((key) => !(key in theirs))),
) {
  // Most facts are numbers or texts, and there are millions of them.
  const wrong = keys.filter((key) => ours[key] !== theirs[key] && !isDeepStrictEqual(ours[key], theirs[key]));
  const describe = (key) => `${key} is ${json(ours[key])}, not ${json(theirs[key])}`;
  return wrong.slice(0, MOST_SHOWN).map(describe).join('; ') || undefined;
}

export const checkFacts = (facts, expected) => difference(facts, expected);

/** A walkthrough's step: the page's figures with its corrections, where a dash or 0 means that there is no such fact. */
export function checkStep(facts, { page, differs }) {
  const figures = Object.entries({ ...page, ...differs });
  const expected = Object.fromEntries(figures.filter(([, value]) => value !== null && value !== 0));
  return difference(
    facts,
    expected,
    figures.map(([key]) => key),
  );
}

/** A complete set: by hex, all that the corporation is offered without a private's power. */
function checkSet(game, entity, type, entries, expected) {
  const { actor, choices } = decision(game);
  if (actor !== entity) return `${actor} decides, not ${entity}`;
  const offered = {};
  for (const choice of choices.filter((each) => each.type === type && each.power === undefined)) {
    for (const [hex, value] of entries(choice)) (offered[hex] ??= []).push(value);
  }
  const sorted = (set) => Object.fromEntries(Object.entries(set).map(([hex, values]) => [hex, values.toSorted()]));
  return difference(sorted(offered), sorted(expected));
}

export function checkLays(game, { entity, lays }) {
  const entries = (choice) => choice.lays.map(({ hex, tile, rotation }) => [hex, `${tile}:${rotation}`]);
  return checkSet(game, entity, 'lay-tile', entries, lays);
}

export function checkStations(game, { entity, stations }) {
  const entries = (choice) => choice.cities.map(({ hex, city }) => [hex, city]);
  return checkSet(game, entity, 'place-station', entries, stations);
}

function checkListedRoutes(game, { routes: written, best }) {
  const routes = readRoutes(game, written);
  if (!Array.isArray(routes)) return `the listed routes cannot be read: ${explainProblem(routes)}`;
  const outcome = apply(game, { type: 'run', by: operating(game).id, routes });
  if (!outcome.ok) return `the listed routes are refused: ${explainRefusal(outcome.refusal)}`;
  const { revenue } = outcome.events.find(({ type }) => type === 'ran').run;
  return revenue === best ? undefined : `the listed routes earn ${revenue}, not ${best}`;
}

/** `run` is the record's own. */
export function checkRoutes(game, run, expected) {
  const corporation = operating(game);
  if (corporation.id !== expected.entity) return `${corporation.id} runs, not ${expected.entity}`;
  const played = priceRun(game, corporation, run.routes, game.round.attachments);
  if (isRefusal(played)) return `the record's run is refused: ${explainRefusal(played)}`;
  if (played.revenue !== expected.played) return `the record ran ${played.revenue}, not ${expected.played}`;

  const { revenue, proved } = bestRun(game);
  const reachesBest = expected.proved ? revenue === expected.best : revenue >= expected.best;
  if (!reachesBest) return `the finder earns ${revenue}, not ${expected.best}`;
  return proved ? checkListedRoutes(game, expected) : 'the best run is not proved';
}
