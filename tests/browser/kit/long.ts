/** The details of a test, or of a group, that only `npm run test:long` runs. */
export const LONG_RUN = { tag: '@long' };

export const longRunIf = (condition) => (condition ? LONG_RUN : {});

/** For how far a test goes. Whether it runs at all is up to its tag. */
export const THOROUGH = Boolean(process.env.BINARIO_LONG);
