import type { Topic } from '../messages.ts';

export const home: Topic<'home'> = {
  tagline: 'Ferrovie, azioni, e nessun dado.',
  pitch:
    'Gioca a {titles} su un solo schermo, online o contro i bot. Imparali da zero, e scopri perché ogni partita è stata vinta.',
  learn: 'Impara a giocare',
  online: 'Gioca online',
  tools: {
    heading: 'Al tavolo vero',
    title: 'Titolo',
    lastRounds: 'Gli ultimi round',
    lastRoundsAbout: 'Calcola gli ultimi round e il punteggio',
    bestRun: 'La corsa migliore',
    bestRunAbout: 'Trova la corsa migliore',
  },
  unofficial:
    'Binario non è un prodotto ufficiale. {titles} appartengono ai loro autori ed editori, che non vi hanno alcuna parte. Se questi giochi ti piacciono, compra le scatole.',
};
