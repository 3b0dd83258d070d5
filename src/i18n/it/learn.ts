import type { Topic } from '../messages.ts';

export const learn: Topic<'learn'> = {
  rule: 'Regola {rule}',
  coach: 'Allenatore',
  guide: 'Guida al gioco',
  aid: 'Scheda riassuntiva',
  inGlossary: 'Apri il glossario',
};
