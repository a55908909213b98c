export { default } from 'js-tokens';
