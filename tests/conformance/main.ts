// npm run conformance [-- DIR_OR_RECORD...]
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { checkRecord, describeMisses, findRecords, recordFolders, RECORDS } from './records.ts';

function stop(message, status) {
  console.log(message);
  process.exit(status);
}

const given = process.argv.slice(2);
if (given.length === 0 && !existsSync(RECORDS)) stop(`Conformance was skipped: there is no ${RECORDS}.`, 0);
const missing = given.find((path) => !existsSync(path));
if (missing) stop(`There is no ${missing}.`, 2);
const records = (given.length > 0 ? given : recordFolders()).flatMap(findRecords);
if (records.length === 0) stop('There is no record with a trace, probes or route positions there.', 1);

function casesOf(file) {
  try {
    return checkRecord(file);
  } catch (error) {
    return [{ kind: 'imports', at: 0, fault: error.stack }];
  }
}

const counts = new Map();
for (const file of records) {
  const cases = casesOf(file);
  for (const line of describeMisses(cases)) console.log(`${relative('.', file)}: ${line}`);
  for (const { kind, fault } of cases) {
    const { held, all } = counts.get(kind) ?? { held: 0, all: 0 };
    counts.set(kind, { held: held + (fault ? 0 : 1), all: all + 1 });
  }
}

const figure = (count) => count.toLocaleString('en').padStart(7);
for (const [kind, { held, all }] of counts) console.log(`${kind.padEnd(18)}${figure(held)} of ${figure(all)}`);
const misses = [...counts.values()].reduce((sum, { held, all }) => sum + all - held, 0);
stop(`${records.length} records: ${misses === 0 ? 'everything holds' : `${misses} misses`}`, misses === 0 ? 0 : 1);
