import type { Topic } from '../messages.ts';

export const steps: Topic<'steps'> = {
  auction: {
    name: 'Asta',
    prompt: 'Compra la prima privata, fai un’offerta su una successiva, oppure passa.',
    pass: 'Passa',
  },
  par: {
    name: 'Prezzo di emissione',
    prompt: 'Scegli il prezzo da cui partono le azioni della compagnia.',
    pass: 'Passa',
  },
  stock: { name: 'Turno azionario', prompt: 'Il round finisce quando tutti passano di seguito.', pass: 'Passa' },
  'player-order': {
    name: 'Ordine di turno',
    prompt: 'Decidi se i tuoi soldi contano doppio per il nuovo ordine di turno.',
    pass: 'Contali così come sono',
  },
  'first-train': {
    name: 'Primo treno',
    prompt: 'Una nuova minor può comprare un treno L prima di costruire.',
    pass: 'Rinuncia al treno',
  },
  'acquire-privates': {
    name: 'Acquisisci private',
    prompt: 'Acquisisci private dai giocatori, senza pagare nulla.',
    pass: 'Basta private',
  },
  track: {
    name: 'Posa i binari',
    prompt: 'Scegli sulla mappa un esagono illuminato, poi una tessera; ruotala e conferma.',
    pass: 'Basta binari',
  },
  'power-station': {
    name: 'Stazione gratuita',
    prompt: 'Piazza ora la stazione gratuita, o la perdi.',
    pass: 'Rinuncia alla stazione',
  },
  destination: {
    name: 'Destinazione',
    prompt: 'La linea ha raggiunto la destinazione. Piazzavi la stazione.',
    pass: 'Passa',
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
  privates: {
    name: 'Private',
    prompt: 'L’ultima occasione del turno per comprare o usare una privata.',
    pass: 'Termina il turno',
  },
  minor: {
    name: 'Assorbi una minor',
    prompt: 'Assorbi una minor, con i suoi soldi, i suoi treni e le sue private.',
    pass: 'Non assorbire minor',
  },
  'minor-payment': { name: 'Paga la minor', prompt: 'Scegli come pagare la minor.', pass: 'Rinuncia alla minor' },
  'minor-station': {
    name: 'La stazione della minor',
    prompt: 'Decidi che cosa fare della stazione della minor.',
    pass: 'Passa',
  },
  'bonus-track': {
    name: 'Tessera bonus',
    prompt: 'La fusione dà diritto a una tessera in più: scegli sulla mappa un esagono illuminato.',
    pass: 'Rinuncia alla tessera',
  },
  shares: {
    name: 'Emetti o riacquista',
    prompt: 'Vendi al mercato azioni della tesoreria, oppure riacquistane.',
    pass: 'Termina il turno',
  },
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
  'power-choice': { name: 'Il potere di una privata', prompt: 'Fai la scelta che la privata richiede.', pass: 'Passa' },
};
