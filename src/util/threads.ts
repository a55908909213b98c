/** The first argument of our worker threads. No shell can pass a NUL, so no user can give it. */
export const THREAD_ARGUMENT = '\0worker';
