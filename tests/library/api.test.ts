import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { ROOT, runModule } from './installed.ts';

const ENTRIES = { binario: 'dist/index.d.ts', 'binario/titles': 'dist/title-kit.d.ts' };

const program = ts.createProgram(
  Object.values(ENTRIES).map((file) => join(ROOT, file)),
  { module: ts.ModuleKind.NodeNext, strict: true, lib: ['lib.es2023.d.ts'], types: [] },
);
const checker = program.getTypeChecker();

const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const byName = (a, b) => Number(a.name > b.name) - Number(a.name < b.name);
const fileOf = (symbol) => symbol.declarations[0].getSourceFile();

const exportsOf = (file) =>
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, file))))
    .toSorted(byName)
    .map(resolved);

const exported = Object.values(ENTRIES).flatMap(exportsOf);

/** The types that the exports refer to, however indirectly, without being exported themselves. */
function reached() {
  const found = new Set(exported);
  const visit = (node) => {
    const name =
      node.typeName ?? node.exprName ?? node.qualifier ?? (ts.isExpressionWithTypeArguments(node) && node.expression);
    const symbol = name && resolved(checker.getSymbolAtLocation(name));
    const isOurs =
      symbol && !(symbol.flags & ts.SymbolFlags.TypeParameter) && !program.isSourceFileDefaultLibrary(fileOf(symbol));
    if (isOurs) found.add(symbol);
    ts.forEachChild(node, visit);
  };
  for (const symbol of found) symbol.declarations.forEach(visit);
  return [...found].filter((symbol) => !exported.includes(symbol)).sort(byName);
}

/** A union of names, written out. Families add to these from their own files. */
function whole(symbol) {
  const type = symbol.flags & ts.SymbolFlags.TypeAlias && checker.getDeclaredTypeOfSymbol(symbol);
  if (!type || !type.isUnion() || !type.types.every((member) => member.isStringLiteral())) return undefined;
  return `type ${symbol.name} = ${type.types
    .map(({ value }) => `'${value}'`)
    .sort()
    .join(' | ')};`;
}

test('the API is the one that was promised. After adding to it: npx vitest run library/api --update', async () => {
  const printer = ts.createPrinter({ removeComments: true });
  const print = (node) =>
    printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^(export )?(declare )?/, '');
  const section = (heading, symbols) => [
    `// ${heading}`,
    ...symbols.flatMap((symbol) => whole(symbol) ?? symbol.declarations.map(print)),
  ];
  const lines = [
    ...Object.entries(ENTRIES).flatMap(([entry, file]) => section(entry, exportsOf(file))),
    ...section('reached through those', reached()),
  ];
  // A long list of codes gets a line for each, so that a change to it can be read.
  const text = lines.join('\n').replace(/^type .{150,}$/gm, (line) => line.replaceAll(' | ', '\n    | '));
  await expect(`${text}\n`).toMatchFileSnapshot('api.txt');
});

test('its types are whole without the internal fields, and rest on no other package', () => {
  const files = [...new Set([...exported, ...reached()].map(fileOf))];
  expect(
    files.map(({ fileName }) => fileName).filter((name) => !name.startsWith(join(ROOT, 'dist').replaceAll('\\', '/'))),
  ).toEqual([]);
  expect(files.flatMap((file) => program.getSemanticDiagnostics(file)).map(({ messageText }) => messageText)).toEqual(
    [],
  );
});

test('the manual names every function and constant', () => {
  const manual = readFileSync(join(ROOT, 'docs/manual/library.md'), 'utf8');
  const values = exported.filter(({ flags }) => flags & ts.SymbolFlags.Value).map(({ name }) => name);
  expect(values.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});

test('nothing but the entries can be imported', () => {
  expect(() => runModule("import 'binario/dist/engine/play.js';")).toThrow('ERR_PACKAGE_PATH_NOT_EXPORTED');
});

test('a bundler takes it for a browser, with no code of the server or the table', async () => {
  const lib = { entry: join(ROOT, 'dist/index.js'), formats: ['es'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { lib, write: false, minify: false },
  });
  const [{ code, moduleIds, imports }] = output;
  const parts = moduleIds.map(
    (id) =>
      /\/(?:dist|node_modules)\/(?!.*node_modules)([^/.]+)\//.exec(id.replace(/(node_modules\/[^/]+\/).*/, '$1'))?.[1],
  );
  expect(parts).toContain('engine');
  expect(parts.filter((part) => ['server', 'web', 'cli', 'guide', 'react', 'fastify'].includes(part))).toEqual([]);
  expect([...imports, ...moduleIds.filter((id) => id.includes('browser-external'))]).toEqual([]);
  expect(runModule(`${code}\nconsole.log(decision(newGame({ title: '1830', players: ['A', 'B'] })).step);`)).toBe(
    'auction\n',
  );
});
