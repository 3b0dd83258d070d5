import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'postcss';
import { expect, test } from 'vitest';
import { compatData, lacking, OLDEST } from '../../scripts/lib/oldest-browsers.js';
import { ROOT } from '../../scripts/lib/run.js';

// The scripts' calls are held by an ESLint rule, and their libraries by a browser test.

/** Where these are missing, the page is only a little plainer. */
const COSMETIC = /cursor|resize|scrollbar-|text-wrap|-adjust$|tap-highlight|^page$/;

const { css } = compatData();
const types = new Map();
(function collect(features) {
  for (const [name, feature] of Object.entries(features)) if (!types.has(name)) types.set(name, feature);
  for (const [name, feature] of Object.entries(features)) if (name !== '__compat') collect(feature);
})(css.types);

const words = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function* featuresOf(node) {
  if (COSMETIC.test(node.prop ?? node.name ?? '')) return;
  if (node.type === 'atrule') yield [`@${node.name}`, css['at-rules'][node.name]];
  if (node.type === 'rule') {
    for (const name of words(node.selector, /:([a-z][a-z-]*)/g)) yield [`:${name}`, css.selectors[name]];
    if (node.parent.type === 'rule') yield ['nesting', css.selectors.nesting];
  }
  if (node.type !== 'decl') return;
  const property = css.properties[node.prop];
  yield [node.prop, property];
  for (const word of words(node.value, /([a-z][a-z-]*)/g)) yield [`${node.prop}: ${word}`, property?.[word]];
  for (const name of words(node.value, /([a-z][a-z-]*)\(/g)) yield [`${name}()`, types.get(name)];
  for (const unit of words(node.value, /\d([a-z]+)\b/g)) yield [unit, css.types.length[unit]];
  if (node.value.includes('(from ')) yield ['relative colours', css.types.color.oklch.relative_syntax];
}

function tooNewIn(sheet) {
  const found = new Set();
  parse(sheet).walk((node) => {
    for (const [name, feature] of featuresOf(node)) if (lacking(feature).length > 0) found.add(name);
  });
  return [...found];
}

test('newer CSS is recognised', () => {
  const sheet = 'a:popover-open { position-area: top; color: light-dark(red, blue); display: grid } @scope {}';
  expect(tooNewIn(sheet)).toEqual([':popover-open', 'position-area', 'position-area: top', 'light-dark()', '@scope']);
});

test('the built style sheets need nothing that the oldest browsers lack', () => {
  const assets = join(ROOT, 'dist/web/assets');
  const sheets = readdirSync(assets).filter((name) => name.endsWith('.css'));
  expect(sheets).not.toEqual([]);
  expect(tooNewIn(sheets.map((name) => readFileSync(join(assets, name), 'utf8')).join(''))).toEqual([]);
});

test('the README states the oldest browsers', () => {
  const readme = readFileSync(join(ROOT, 'README.md'), 'utf8').replace(/\s+/g, ' ');
  for (const stated of [`Safari ${OLDEST.safari}`, `Firefox ${OLDEST.firefox}`, `Chrome ${OLDEST.chrome}`])
    expect(readme).toContain(stated);
});
