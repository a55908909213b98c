/** The package's version, set by the bundler. */
declare const VERSION: string;
/** A digest of everything that went into the bundle, so that no cache outlives the code that filled it. */
declare const BUILD_ID: string;

/** A schema compiled by ajv when bundling. */
declare module '*.json?validator' {
  const validate: import('ajv').ValidateFunction;
  export default validate;
}

/** A stylesheet or browser script, bundled and minified on its own, as a string. */
declare module '*?text' {
  const text: string;
  export default text;
}

/** A binary file, in base64. */
declare module '*?base64' {
  const base64: string;
  export default base64;
}

/** The library, edited when bundling so that `Parser.init` has finished when it returns. */
declare module 'web-tree-sitter?sync' {
  export * from 'web-tree-sitter';
}
