import type { Topic } from '../messages.ts';

export const steps: Topic<'steps'> = {
  stock: { name: 'Turno azionario', prompt: 'Il round finisce quando tutti passano di seguito.', pass: 'Passa' },
  track: {
    name: 'Posa i binari',
    prompt: 'Scegli sulla mappa un esagono illuminato, poi una tessera; ruotala e conferma.',
    pass: 'Basta binari',
  },
  station: {
    name: 'Piazza una stazione',
    prompt: 'Scegli una città illuminata, sulla mappa o qui sotto.',
    pass: 'Nessuna stazione',
  },
  run: {
    name: 'Fai correre i treni',
    prompt: 'Fai correre i treni per i ricavi di questo turno.',
    pass: 'Non far correre treni',
  },
  dividend: { name: 'Dividendi', prompt: 'Decidi che cosa fare dei ricavi.', pass: 'Passa' },
  trains: { name: 'Compra treni', prompt: 'Compra treni, uno alla volta.', pass: 'Basta treni' },
  route: { name: 'Percorso', prompt: 'Con un percorso, una compagnia deve avere un treno.', pass: 'Passa' },
  discard: {
    name: 'Scarta un treno',
    prompt: 'Una compagnia supera il limite di treni e deve cederne uno.',
    pass: 'Passa',
  },
  'pick-city': {
    name: 'Scegli una città',
    prompt: 'Scegli la città per la stazione, sulla mappa o qui sotto.',
    pass: 'Passa',
  },
};
