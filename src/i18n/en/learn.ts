export const learn = {
  rule: 'Rule {rule}',
  coach: 'Coach',
  guide: 'Guide to the game',
  aid: 'Player aid',
  inGlossary: 'Open the glossary',
} as const;
