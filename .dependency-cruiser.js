/** From the bottom up. A folder may import from the layers below its own, and from nothing beside or above it. */
const LAYERS = [
  ['engine'],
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
const PURE = ['engine', 'records', 'bots', 'analysis', 'play'];

/** What each room of a family or a title may import, beside the engine, the rules and rooms of its own kind. */
const ROOMS = {
  rules: [],
  record: ['^src/records/'],
  bot: ['^src/bots/'],
  text: ['^src/i18n/', '^src/(records|bots|play)/index\\.ts$'],
  guide: ['^src/guide/', '^src/i18n/'],
  table: ['^src/web/titles/kit\\.ts$', '^src/ui/'],
};

const FOLDER = '^src/(?:families|titles)/[^/]+/';
const THE_LIST = '^src/titles/index\\.ts$';

const under = (folders) => `^src/(${folders.join('|')})/`;

const downwards = LAYERS.flatMap((layer, height) =>
  layer.map((folder) => ({
    name: `${folder}-imports-downwards`,
    from: { path: under([folder]) },
    to: { path: under(LAYERS.slice(height).flat()), pathNot: under([folder]) },
  })),
);

const rooms = Object.entries(ROOMS).map(([room, allowed]) => ({
  name: `a-${room}-room-keeps-to-its-layer`,
  from: { path: `${FOLDER}${room}/` },
  to: { path: '^src/', pathNot: ['^src/engine/', `${FOLDER}(rules/|${room}/|listing\\.ts$)`, ...allowed] },
}));

const rules = [
  ...downwards,
  ...rooms,
  { name: 'no-layer-imports-a-room', from: { path: under(LAYERS.flat()) }, to: { path: FOLDER } },
  {
    name: 'only-programs-in-node-load-every-title',
    from: { path: '^src/', pathNot: ['^src/index\\.ts$', under(['server', 'cli'])] },
    to: { path: THE_LIST },
  },
  {
    name: 'a-title-imports-no-other',
    from: { path: '^src/titles/([^/]+)/' },
    to: { path: '^src/titles/', pathNot: '^src/titles/$1/' },
  },
  {
    name: 'a-family-imports-no-other-and-no-title',
    from: { path: '^src/families/([^/]+)/' },
    to: { path: under(['families', 'titles']), pathNot: '^src/families/$1/' },
  },
  {
    name: 'only-rules-reach-into-the-engine',
    from: { path: '^src/', pathNot: ['^src/engine/', `${FOLDER}rules/`, '^src/title-kit\\.ts$'] },
    to: { path: '^src/engine/', pathNot: '^src/engine/index\\.ts$' },
  },
  {
    name: 'no-circle-of-imports',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
  },
  { name: 'the-command-imports-no-browser-code', from: { path: under(['cli']) }, to: { path: under(['web']) } },
  { name: 'library-entry-is-on-top', from: { path: under(PURE) }, to: { path: '^src/index\\.ts$' } },
  {
    name: 'no-node-in-the-browser',
    from: { path: under([...PURE, 'families', 'titles', 'i18n', 'ui', 'guide', 'report', 'web']) },
    to: { dependencyTypes: ['core'] },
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
