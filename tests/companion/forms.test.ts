import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import { auditTranslation } from '../../scripts/lib/translations.ts';
import { facesFor, findTitle, layOut, markersOf, playOut, stationKindsFor } from '../../src/engine/index.ts';
import { COMPANION } from '../../src/i18n/companion/index.ts';
import { listTitles } from '../../src/index.ts';
import { turningsOn, withFace, withMarker, withContents, withTrain } from '../../src/web/companion/best-run/edits.ts';
import { emptyLayout, formatLayout, parseLayout } from '../../src/web/companion/best-run/notation.ts';
import { blankSheet, parseSheet, readSheet, rowOf } from '../../src/web/companion/last-rounds/sheet.ts';
import { englishIn } from '../i18n/english.ts';

const title = findTitle('1830');

function sheetWith(row, rest = {}) {
  const blank = blankSheet(title);
  const PRR = { ...rowOf(blank, 'PRR'), shares: ['6', '', '2'], price: '350', revenue: '300', ...row };
  return { ...blank, players: blank.players.map((each) => ({ ...each, cash: '100' })), corporations: { PRR }, ...rest };
}

test.each([
  [{}, {}, []],
  [{ price: '101' }, {}, ['price price']],
  [{ price: '100' }, {}, ['row row']],
  [{ price: '100', revenue: '' }, { rounds: 0 }, []],
  [{ revenue: '' }, {}, ['revenue missing']],
  [{ revenue: '305' }, {}, ['revenue tens']],
  [{ revenue: '1e3' }, {}, ['revenue amount']],
  [{ shares: ['6', '5'] }, {}, ['shares shares']],
  [{ shares: ['6', '-1'] }, {}, ['shares amount']],
  [{ shares: [] }, {}, ['shares missing']],
  [{ pool: '3' }, { untilBank: true }, ['cash missing', 'shares shares']],
])('the sheet with %j and %j has the flaws %j', (row, rest, flaws) => {
  expect(readSheet(title, sheetWith(row, rest)).flaws.map(({ name, fault }) => `${name} ${fault}`)).toEqual(flaws);
});

test('the row of the market decides where a price goes', () => {
  const after = (row) => playOut(title, readSheet(title, sheetWith({ price: '100', row })).tally).rounds[0].prices.PRR;
  expect([after(0), after(2)]).toEqual([112, 111]);
});

test('a kept sheet opens as it was, and a damaged one as a blank', () => {
  expect(parseSheet(title, JSON.stringify(sheetWith({})))).toEqual(sheetWith({}));
  for (const text of [undefined, '{', '{"seats":4}']) expect(parseSheet(title, text)).toEqual(blankSheet(title));
});

test.each(listTitles().map(({ id }) => id))('%s: a full map goes into a link and comes out the same', (id) => {
  const of = findTitle(id);
  let layout = emptyLayout(of);
  for (const hex of of.map.hexes) {
    const face = facesFor(of, hex).at(-1) ?? hex.printed;
    if (face.tile === null && face.cities.length === 0) continue;
    const { id: corporation } = of.charters[hex.index % of.charters.length];
    const stations = face.cities.map((city) => ({ corporation, city, kind: stationKindsFor(of, hex, corporation)[0] }));
    layout = withContents(withFace(of, layout, hex, face), hex, { stations, spareSlots: face.cities.slice(1) });
    for (const marker of stations.length > 0 ? markersOf(of) : [])
      layout = withMarker(layout, hex, { ...marker, corporation });
  }
  for (const name of [...of.trainKinds.keys()].slice(-8)) layout = withTrain(of, layout, name);
  expect(parseLayout(of, formatLayout(layout))).toEqual(layout);
  expect(layOut(of, layout).board.sites.filter(({ stations }) => stations.length > 0).length).toBeGreaterThan(5);
});

test.each([
  'p.9',
  'c.XYZ',
  'r.PRR.99',
  't.H10.9.0',
  't.H10.57.7',
  't.Z1.9.0',
  's.H14.0.PRR.ordinary',
  's.H10.0.PRR.home',
  'o.H10.1',
  'x',
  'r.__proto__',
])('a link with the item %s is refused', (item) =>
  expect(parseLayout(title, `p.2_${item}`)).toEqual({ misfit: item.split('_')[0] }),
);

test('the phase keeps up with tiles and trains, and never goes back by itself', () => {
  const hex = title.map.findHex('H10');
  const green = withFace(title, emptyLayout(title), hex, title.map.face('14', 0));
  const diesel = withTrain(title, green, 'D');
  expect([green, diesel, withTrain(title, diesel, '4')].map(({ phase }) => phase)).toEqual(['3', 'D', 'D']);
});

test('a tile is first offered the way that meets the most track, and each way once', () => {
  const turnings = turningsOn(layOut(title, emptyLayout(title)), title.map.findHex('H14')).get('9');
  expect(turnings.map(({ rotation }) => rotation)).toEqual([1, 0, 2]);
});

test('the companion’s messages are whole in Italian', () => {
  const textsIn = (tree) => Object.values(tree).flatMap((it) => (typeof it === 'string' ? it : textsIn(it)));
  const words = textsIn(COMPANION.it).flatMap((text) => parse(text).filter(isLiteralElement));
  expect(auditTranslation(COMPANION.en, COMPANION.it)).toEqual([]);
  expect(englishIn(words.map(({ value }) => value).join('\n'))).toEqual([]);
});
