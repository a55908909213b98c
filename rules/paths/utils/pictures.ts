import { extensionOf } from '../../../src/rule-api.ts';

const PICTURES = ['png', 'jpg', 'jpeg', 'gif', 'svg', 'webp'];

/** A picture that a page shows is for people. The agent can do its work without it. */
export const isPicture = (path: string): boolean => PICTURES.includes(extensionOf(path));
