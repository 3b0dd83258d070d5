export const since = {} as const;
