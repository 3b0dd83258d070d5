import { join } from 'node:path';
import ts from 'typescript';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { ROOT, runModule } from './installed.ts';

const ENTRIES = { binario: 'dist/index.d.ts', 'binario/titles': 'dist/title-kit.d.ts' };

/** Each export with its declaration, as the build wrote it. */
function declarations() {
  const files = Object.values(ENTRIES).map((file) => join(ROOT, file));
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  return Object.keys(ENTRIES).flatMap((entry, index) => {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(files[index])));
    const texts = exported
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((symbol) =>
        (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).declarations.map((node) =>
          printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()),
        ),
      );
    return [`// ${entry}`, ...texts.map((text) => text.replace(/^export (declare )?/, ''))];
  });
}

test('the API is the one that was promised. After adding to it: npx vitest run library/api --update', async () => {
  await expect(`${declarations().join('\n')}\n`).toMatchFileSnapshot('api.txt');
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
