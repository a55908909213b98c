export { isAlias, isMap, isScalar, isSeq, Lexer, Parser, parseDocument } from 'yaml';
