import type { Topic } from '../messages.ts';

export const learn: Topic<'learn'> = {
  rule: 'Regola {rule}',
  coach: 'Allenatore',
  coachBarred: 'In questa partita i suggerimenti sono disattivati, e quindi anche l’allenatore.',
  guide: 'Guida al gioco',
  aid: 'Scheda riassuntiva',
  inGlossary: 'Apri il glossario',
};
