import type { Worded } from '../../../guide/text/shape.ts';
import type * as english from './en.ts';

export const terms: Worded<typeof english.terms> = {
  'brown-zone': [
    'Zona marrone',
    'Le quotazioni più basse del 1830. Per queste azioni non vale alcun limite, e dal mercato aperto puoi comprarne più d’una a turno.',
    'zona marrone',
  ],
  'orange-zone': [
    'Zona arancione',
    'Le quotazioni basse del 1830 in cui le azioni sfuggono sia al limite di certificati sia a quello di possesso.',
    'zona arancione',
  ],
  ipo: [
    'IPO|offerta pubblica iniziale',
    'Le azioni di una compagnia del 1830 che nessuno ha ancora comprato. Si vendono al prezzo di emissione.',
    'IPO',
  ],
  diesel: [
    'Diesel|treno D',
    'L’ultimo treno del 1830. Fa quante fermate vuole, e il primo fa arrugginire i treni 4.',
    'Diesel',
  ],
  'trade-in': [
    'Permuta|permutare',
    'Restituire un treno 4, 5 o 6 in cambio di uno sconto su un Diesel.',
    'permuta|permutando',
  ],
};

export const coach: typeof english.coach = (box) => ({
  auction: [
    'Le private ti danno un reddito subito, e più avanti puoi venderle alla tua compagnia fino al doppio del valore nominale.',
    `Tieni da parte quanto serve per un float: il ${box.float} al prezzo di emissione minimo, ${box.lowestPar} ad azione.`,
  ],
  par: [
    'Il prezzo di emissione è quanto costano le azioni, e decide il capitale della compagnia.',
    'Un prezzo alto compra più treni, ma devi poterti permettere le azioni necessarie al float.',
  ],
  'power-station': [
    'La privata offre una stazione gratuita: ora o mai più.',
    'Consuma una delle poche stazioni della compagnia.',
  ],
  privates: [
    'La compagnia può comprare la privata di un giocatore. Venderle la tua al prezzo massimo sposta i suoi soldi nelle tue tasche.',
    'Quei soldi poi mancheranno per i treni. Il primo treno 5 chiude tutte le private.',
  ],
});
