// The layers of docs/architecture.md. `npm run layers` checks every import, those of types and lazy ones too.

/** Each may import only from those before it. */
const LAYERS = [
  'src/util/',
  'src/fs/',
  'src/syntax/',
  'src/hosts/',
  'src/config/',
  'src/skills/',
  'src/approval/',
  'src/analysis/',
  'src/rule(-api)?\\.ts',
  'rules/',
  'src/engine/',
  'src/review/',
  'src/delivery/',
  'src/report/',
  'src/((api|cli|action|lsp|pi)/|index\\.ts)',
].map((pattern) => `^${pattern}`);

const forbidden = [
  ...LAYERS.slice(0, -1).map((layer, index) => ({
    name: 'imports-a-later-layer',
    from: { path: layer },
    to: { path: LAYERS.slice(index + 1) },
  })),
  {
    name: 'rule-imports-past-the-rule-api',
    from: { path: '^rules/([^/]+)/', pathNot: '/index\\.ts$' },
    to: { pathNot: ['^src/rule-api\\.ts$', '^rules/$1/utils/'] },
  },
  { name: 'is-in-no-layer', from: {}, to: { path: '^src/', pathNot: LAYERS } },
  { name: 'cycle', from: {}, to: { circular: true } },
];

export default {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: 'error' })),
  options: { tsPreCompilationDeps: true, doNotFollow: '^(node_modules|dist)/' },
};
