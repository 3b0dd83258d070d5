import type { Topic } from '../messages.ts';

export const training: Topic<'training'> = {
  notes: {
    open: 'Scrivi una nota',
    onLast: 'Scrivi una nota sull’ultima mossa',
    edit: 'Modifica la nota',
    heading: 'Nota sulla mossa {moment, number}',
    undone: 'Su una mossa annullata',
    label: 'Nota',
    length: '{length, number} caratteri su {most, number}.',
    local: 'Finisce nel file della partita e nella pagina dell’analisi.',
    online: 'La vedi solo tu. Resta in questo browser e finisce nei file che scarichi.',
    full: 'Una partita contiene al massimo {most, number} note. Prima eliminane una.',
    save: 'Salva la nota',
    remove: 'Elimina la nota',
  },
  branch: {
    tag: 'Variante',
    name: 'E se n. {number, number}, dalla mossa {moment, number}',
    original: 'Originale',
    rename: 'Rinomina la variante',
    label: 'Nome',
    save: 'Rinomina',
    failed: 'Questo browser non ha potuto salvare il nome.',
    changed: 'Nel frattempo l’originale è stata annullata o corretta. Qui la vedi com’era.',
  },
};
