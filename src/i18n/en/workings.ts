export const workings = {} as const;
