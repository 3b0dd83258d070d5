export const learn = {
  rule: 'Rule {rule}',
  coach: 'Coach',
  coachBarred: 'Hints are off in this game, and so is the coach.',
  guide: 'Guide to the game',
  aid: 'Player aid',
  inGlossary: 'Open the glossary',
} as const;
