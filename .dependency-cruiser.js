/** From the bottom up. A folder may import from the layers below its own, and from nothing beside or above it. */
const LAYERS = [
  ['engine'],
  ['titles'],
  ['records'],
  ['bots'],
  ['analysis'],
  ['play'],
  ['protocol'],
  ['i18n', 'ui'],
  ['guide', 'report'],
  ['server', 'web'],
  ['cli'],
];
const PURE = ['engine', 'titles', 'records', 'bots', 'analysis', 'play'];

const under = (folders) => `^src/(${folders.join('|')})/`;

const downwards = LAYERS.flatMap((layer, height) =>
  layer.map((folder) => ({
    name: `${folder}-imports-downwards`,
    from: { path: under([folder]) },
    to: {
      path: under(LAYERS.slice(height).flat()),
      pathNot: under([folder]),
    },
  })),
);

const rules = [
  ...downwards,
  { name: 'the-command-imports-no-browser-code', from: { path: under(['cli']) }, to: { path: under(['web']) } },
  { name: 'library-entry-is-on-top', from: { path: under(PURE) }, to: { path: '^src/index\\.ts$' } },
  {
    name: 'no-node-in-the-browser',
    from: { path: under([...PURE, 'i18n', 'ui', 'report', 'web']) },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'a-title-imports-no-other',
    from: { path: '^src/titles/([^/]+)/' },
    to: { path: '^src/titles/', pathNot: '^src/titles/$1/' },
  },
  { name: 'source-needs-no-tests', from: { path: '^src/' }, to: { path: '^(tests|bench|scripts)/' } },
  { name: 'every-import-resolves', from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
