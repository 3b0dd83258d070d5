export const advice = { reasons: { plain: 'Nothing else gains more.' } } as const;
