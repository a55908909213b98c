// The package gives `require()` a different shape from `import`, and bundlers differ on which they follow.
export { default } from 'js-tokens';
