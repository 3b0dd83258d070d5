// A probe is one action, tried at some point of a record. To import the record anew for each of thousands is slow, so
// one replay is forked at each point. Some probes are imported all the same, which holds the two ways together.
import { copyGame, startGame } from '../../src/engine/index.ts';
import { explainProblem, openData } from '../../src/index.ts';
import { isProblem } from '../../src/records/problem.ts';
import { playerIdsOf } from '../../src/records/site/envelope.ts';
import { liveItems } from '../../src/records/site/live.ts';
import { SiteGame } from '../../src/records/site/site-game.ts';
import { impliedMove } from '../../src/records/site/stale-steps.ts';

const IMPORT_EVERY = process.env.BINARIO_LONG ? 1 : 25;

function importProbe(record, { at, action, legal, why }) {
  const actions = [...record.actions.filter(({ id }) => id <= at), { ...action, id: at + 1 }];
  const { ok, problem } = openData({ ...record, actions });
  if (!ok && problem.at !== at + 1) return `refused earlier: ${explainProblem(problem)}`;
  if (ok === legal) return undefined;
  return `${action.type} is ${ok ? `accepted, though ${why}` : `refused: ${explainProblem(problem)}`}`;
}

function fork(site) {
  const copy = new SiteGame(copyGame(site.game), site.playerIds, {});
  for (const part of ['certificates', 'tiles']) {
    for (const [name, value] of Object.entries(site[part]))
      if (value instanceof Map) copy[part][name] = structuredClone(value);
  }
  return copy;
}

/** Plays some actions of a record, and says whether all were accepted. */
function accepts(site, actions) {
  const { items, fault } = liveItems(site.room, actions);
  for (const [index, { move, at }] of items.entries()) {
    for (let implied; move && (implied = impliedMove(site.game, items, index));)
      if (isProblem(site.playAction({ action: implied }, at))) return false;
    if (move && isProblem(site.playMove(move, at))) return false;
  }
  return !fault;
}

/** What is wrong with each of a record's probes, if anything. `setup` is that of its game. */
export function checkProbes(record, setup, probes) {
  const isStraight = setup && !record.actions.some(({ type }) => type === 'undo');
  let site = isStraight && new SiteGame(startGame(setup), playerIdsOf(record), {});
  let played = 0;
  return probes
    .toSorted((a, b) => a.at - b.at)
    .map((probe, index) => {
      const { at, action, legal } = probe;
      if (
        site &&
        !accepts(
          site,
          record.actions.filter(({ id }) => id > played && id <= at),
        )
      )
        site = undefined;
      played = at;
      if (!site) return { at, fault: importProbe(record, probe) };
      if (accepts(fork(site), [{ ...action, id: at + 1 }]) !== legal)
        return { at, fault: importProbe(record, probe) ?? 'a fork and an import disagree' };
      return { at, fault: index % IMPORT_EVERY === 0 ? importProbe(record, probe) : undefined };
    });
}
