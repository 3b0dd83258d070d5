export const consequences = {} as const;
