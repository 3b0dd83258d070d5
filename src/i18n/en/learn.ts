export const learn = {
  rule: 'Rule {rule}',
  coach: 'Coach',
  guide: 'Guide to the game',
  aid: 'Player aid',
} as const;
