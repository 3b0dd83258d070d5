// Holds a record of 18xx.games against the files of expectations that lie beside it.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { copyGame, explainProblem, findTitle, formatSave, openData } from '../../src/index.ts';
import { readJson, readLines, SHARED } from '../kit/shared.ts';
import { checkFacts, checkLays, checkRoutes, checkStations, checkStep } from './expectations.ts';
import { checkProbes } from './probes.ts';

export const RECORDS = join(SHARED, 'records');
export const MORE_RECORDS = join(SHARED, 'more-records');

/** The folders of reference records. Those of a title that Binario lacks are left out. */
export function recordFolders(): string[] {
  const titles = existsSync(MORE_RECORDS) ? readdirSync(MORE_RECORDS).filter(findTitle) : [];
  return [RECORDS, ...titles.map((title) => join(MORE_RECORDS, title))];
}

/** One expectation, and what is wrong with it, if anything. */
export interface Case {
  kind: string;
  at: number;
  fault: string | undefined;
}

const beside = (file, name) => file.replace(/\.json$/, `.${name}`);
const EXPECTATIONS = ['trace.jsonl', 'lenient.jsonl', 'probes.jsonl', 'routes.jsonl', 'steps.json'];

/** The records at or under a path that have any expectations. */
export function findRecords(path: string): string[] {
  const files = statSync(path).isDirectory()
    ? readdirSync(path, { recursive: true }).map((name) => join(path, name))
    : [path];
  const hasExpectations = (file) => EXPECTATIONS.some((name) => existsSync(beside(file, name)));
  return files.filter((file) => file.endsWith('.json') && hasExpectations(file)).sort();
}

/** Expectations that wait for their position. One whose position never comes is a miss. */
class Agenda {
  #waiting = new Map();
  cases: Case[] = [];

  add(kind, lines, check) {
    for (const line of lines) {
      const entry = { kind, at: line.at, fault: 'the replay never gets there' };
      this.cases.push(entry);
      this.#waiting.set(line.at, [...(this.#waiting.get(line.at) ?? []), { entry, line, check }]);
    }
  }

  visit(at, position) {
    for (const { entry, line, check } of this.#waiting.get(at) ?? []) entry.fault = check(position, line);
  }
}

function replay(file, record, trace, lenient) {
  const [positions, runs] = [new Agenda(), new Agenda()];
  const probes = readLines(beside(file, 'probes.jsonl'));
  const steps = existsSync(beside(file, 'steps.json')) ? readJson(beside(file, 'steps.json')) : [];
  const sets = (key) => probes.filter((line) => key in line);
  const expected = {};

  positions.add('trace lines', trace, ({ facts }, { set = {}, unset = [] }) => {
    Object.assign(expected, set);
    for (const key of unset) delete expected[key];
    return checkFacts(facts(), expected);
  });
  positions.add('walkthrough steps', steps, ({ facts }, step) => checkStep(facts(), step));
  positions.add('sets of lays', sets('lays'), ({ game }, line) => checkLays(game, line));
  positions.add('sets of stations', sets('stations'), ({ game }, line) => checkStations(game, line));
  runs.add('route positions', readLines(beside(file, 'routes.jsonl')), ({ game, run }, line) =>
    checkRoutes(game, run, line),
  );

  const [visited, beforeRuns] = [[], []];
  const opened = openData(record, {
    lenient,
    onPosition(at, game, facts) {
      visited.push(at);
      positions.visit(at, { game, facts });
    },
    onRun: (at, game, run) => beforeRuns.push({ at, game: copyGame(game), run }),
  });
  for (const position of beforeRuns) runs.visit(position.at, position);
  const surplus =
    trace.length > 0 && visited.length > trace.length ? 'it has more positions than its trace' : undefined;
  const fault = opened.ok ? (surplus ?? checkSave(opened)) : explainProblem(opened.problem);
  const cases = [
    { kind: lenient ? 'lenient imports' : 'imports', at: opened.problem?.at ?? 0, fault },
    ...positions.cases,
    ...runs.cases,
    ...checkProbes(record, opened.save?.setup, sets('action')).map((probe) => ({ kind: 'probes', ...probe })),
  ];
  return { opened, cases };
}

/** What was imported can be saved, and opens again as the same game. */
function checkSave({ save, game }) {
  const again = openData(JSON.parse(formatSave(save)));
  if (!again.ok) return `its save does not open: ${explainProblem(again.problem)}`;
  return isDeepStrictEqual(again.game, game) ? undefined : 'its save opens as another game';
}

/** A strict import stops at the first run that a lenient one pays on trust, and keeps all that came before. */
function checkStrict(record, lenient) {
  const strict = openData(record);
  if (strict.ok) return 'a strict import accepts it';
  if (strict.problem.refusal?.code !== 'route-no-track') return explainProblem(strict.problem);
  const log = lenient.save?.log ?? [];
  const trusted = log.findIndex(({ action }) => action.routes?.some((route) => route.stated !== undefined));
  const { type } = record.actions.find(({ id }) => id === strict.problem.at);
  if (type !== 'run_routes') return `a strict import blames action ${strict.problem.at}, a ${type}`;
  return isDeepStrictEqual(strict.save.log, log.slice(0, trusted)) ? checkSave(strict) : 'it loses earlier moves';
}

export function checkRecord(file: string): Case[] {
  const record = readJson(file);
  const lenient = existsSync(beside(file, 'lenient.jsonl'));
  const { opened, cases } = replay(
    file,
    record,
    readLines(beside(file, lenient ? 'lenient.jsonl' : 'trace.jsonl')),
    lenient,
  );
  return lenient ? [...cases, { kind: 'strict refusals', at: 0, fault: checkStrict(record, opened) }] : cases;
}

const MOST_SHOWN = 3;

/** The first misses of a record. Later ones mostly follow from them. */
export function describeMisses(cases: Case[]): string[] {
  const misses = cases.filter(({ fault }) => fault).sort((a, b) => a.at - b.at);
  const lines = misses.slice(0, MOST_SHOWN).map(({ kind, at, fault }) => `${kind}, at ${at}: ${fault}`);
  return misses.length > MOST_SHOWN ? [...lines, `and ${misses.length - MOST_SHOWN} more`] : lines;
}
