import type { privateRules as english } from '../en/private-rules.ts';
import type { Worded } from '../../../../guide/text/shape.ts';

export const privateRules: Worded<typeof english> = ({ ca }) => ({
  BP0: {
    'BP0.4':
      'Solo la P7 e la P11 danno un potere a un giocatore. Le altre funzionano per la compagnia che le possiede, nel suo turno, dopo il passo in cui acquisisce le private e mai mentre è in sospeso un’altra decisione.',
    'BP0.6':
      'Le tessere di P12, P19, P20, P29 e P30 sostituiscono tutte le pose normali del turno. Quelle da P14 a P18 e della P21 vi si aggiungono.',
  },
  BP: {
    'BP5.1-3':
      'La P5 e la P6 danno una carrozza Pullman ciascuna, da agganciare anche a un treno diverso a ogni corsa. Una major ne tiene una sola.',
    'BP10.1-6':
      'Con la P10 una major può piazzare una volta una stazione di scambio, gratis e senza collegamento, in una città di Winnipeg dove non ne ha, in ogni momento dal passo dei binari in poi. La stazione non occupa posti.',
    'BP12.1-2':
      'La P12 migliora una volta un binario semplice o un paese singolo dall’ultimo colore della fase al successivo. I paesi si fermano al marrone, le minor al verde.',
    'BP12.3-4':
      'Si può combinare con una tra P29 e P30, e con nient’altro, per trasformare un paese del genere in binario semplice. Chiudono entrambe.',
    'BP13.1-2':
      'Con la P13 una major piazza la segheria, gratis e senza collegamento, e la dichiara aperta o chiusa una volta per tutte.',
    'BP13.3-5':
      'L’esagono dev’essere nato come terreno libero e avere un paese o una città. Sono escluse le grandi città, le città Y, Windsor, Hamilton, Saint John e Moncton. Il paese della segheria non si può eliminare.',
    'BP14.1-5':
      'Le private da P14 a P18 permettono alla compagnia di piazzare o migliorare una grande città, gratis e in aggiunta, una volta per turno: Toronto, Ottawa, Montréal, Québec e Winnipeg.',
    'BP19.1-2':
      'La P19 e la P20 permettono a una major di piazzare gratis una tessera gialla sul passo Crowsnest e sul passo Yellowhead. Se qualcuno costruisce lì prima, il potere si perde ma la rendita resta.',
    'BP21.1': 'La P21 permette a una major di piazzare gratis fino a tre tessere gialle in più, in un solo turno.',
    'BP21.2-4': `Non possono andare nelle grandi città né sulle montagne da ${ca.terrain('E11')}. La P21 chiude nel turno in cui la si usa per la prima volta.`,
    'BP22.1-3':
      'La P22 e la P23 sono contratti postali grandi, la P24 e la P25 piccoli. Una major può averli tutti e quattro. Pagano solo se i treni corrono.',
    'BP26.1-3':
      'La P26 e la P27 danno un treno del grano ciascuna. Una major ne tiene uno solo, e può usarlo insieme a una Pullman su treni diversi.',
    'BP29.1-3':
      'La P29 e la P30 sostituiscono ciascuna, una volta, un paese singolo con un binario semplice del colore successivo che ne conservi tutte le uscite.',
    'BP29.4-5':
      'Non si possono usare su un paese doppio, su AG13 né alla segheria. Un elevatore eliminato non conta più.',
  },
});
