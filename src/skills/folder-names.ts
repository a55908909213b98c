import { nameOf } from '../util/paths.ts';

/** Auxiliary folders hold what is shown, tested or archived, and is not meant to be loaded. */
const AUXILIARY_FOLDER =
  /(?:^|\/)[._]{0,2}(?:tests?(?:[-_]?(?:data|cases|skills|plugins|projects|repos))?|e2e|evals?|evaluations|benchmarks|(?:[\w.-]{1,80}[-_])?(?:fixtures?|snapshots?)|iteration-\d{1,3}|backups?|(?:examples?|samples?|archived?|deprecated|legacy|old|retired)(?:[-_]skills)?|skills[-_](?:archived?|old)|demos?|templates?|assets|docs?|i18n|locales?|translations?|attic|drafts?|wip|in-progress|experimental|vendor|upstream|third[_-]party|node_modules)_{0,2}(?:\/|$)/i;

/** Directly in a folder of skills or of plugins, these names say what its skills are about. */
const SUBJECT =
  /(?<=^|\/)(?:skills|plugins)\/(?:docs?|tests?|e2e|evals?|i18n|translations?|assets|backups?|benchmarks)(?=\/|$)/;

export const isAuxiliaryPath = (relativePath: string): boolean =>
  AUXILIARY_FOLDER.test(relativePath) && AUXILIARY_FOLDER.test(relativePath.replace(SUBJECT, ''));

const TEMPLATE =
  /^[._]?(?:(?:new|blank|starter)[-_])?(?:(?:skill|plugin)[-_])?(?:template|starter|boilerplate|skeleton|scaffold)s?(?:[-_]skill)?$/i;

export const isNamedLikeTemplate = (path: string): boolean => TEMPLATE.test(nameOf(path));
