import type { Worded } from '../../../guide/text/shape.ts';
import type * as english from './en.ts';

export const terms: Worded<typeof english.terms> = {
  acquire: [
    'Assorbire una minor|fondersi|fusione',
    'Nei giochi 1822 una major compra una minor che raggiunge, e ne eredita cassa, treni, private e stazione.',
    'assorbire|assorbe|assorbono|assorbita|assorbendo',
  ],
  'bid-box': [
    'Casella d’asta',
    'Uno degli spazi in cui stanno i lotti dei giochi 1822 mentre accettano offerte.',
    'casella d’asta|caselle d’asta',
  ],
  'bidding-token': [
    'Gettone d’offerta',
    'Segna la tua offerta su un lotto e resta lì per tutto il round: i gettoni limitano quanti lotti puoi contendere.',
    'gettone d’offerta|gettoni d’offerta|gettone|gettoni',
  ],
  concession: [
    'Concessione|convertire',
    'Il diritto esclusivo di fondare una major dei giochi 1822 nelle fasi da 2 a 4. Convertirla paga una parte del certificato del direttore.',
    'concessione|concessioni',
  ],
  major: [
    'Major',
    'Una compagnia dei giochi 1822 da dieci azioni, con una destinazione e il diritto di assorbire le minor.',
    'major',
  ],
  minor: [
    'Minor',
    'Una piccola compagnia dei giochi 1822, con un solo proprietario e una sola stazione. Divide sempre gli incassi con lui.',
    'minor',
  ],
  'half-pay': [
    'Mezzo dividendo',
    'Una major dei giochi 1822 può distribuire metà degli incassi e trattenere il resto.',
    'mezzo dividendo',
  ],
  issue: [
    'Emettere azioni',
    'Una major vende al mercato aperto azioni della tesoreria. Fa cassa, e la quotazione scende.',
    'emettere|emesse',
  ],
  loan: [
    'Prestito|debito|interessi',
    'Ciò che la banca presta a un direttore dei giochi 1822 che non può pagare un treno obbligatorio. Il debito cresce in fretta e vieta acquisti e offerte.',
    'prestito|prestiti',
  ],
  redeem: [
    'Riacquistare azioni',
    'Una major ricompra le proprie azioni dal mercato aperto.',
    'riacquistare|riacquistate|riacquisto',
  ],
  destination: [
    'Destinazione|segnalino di destinazione',
    'La città che una major deve raggiungere dalla sede. Vale una stazione gratuita, e su una rotta conta due volte.',
    'destinazione|destinazioni',
  ],
  'e-train': [
    'Treno E|espresso',
    'Copre qualsiasi distanza tra due stazioni proprie. Rendono solo le città con quelle stazioni, e rendono il doppio.',
    'treno E|treni E',
  ],
  'exchange-station': [
    'Stazione di scambio',
    'Una stazione di una major che non si compra, ma prende il posto di quella di una minor assorbita.',
    'stazione di scambio|stazioni di scambio',
  ],
  'l-train': [
    'Treno L|treno locale',
    'Il primo treno dei giochi 1822. Corre in una città, magari con un paese, e si può convertire in un 2.',
    'treno L|treni L|treno locale|treni locali',
  ],
  mail: [
    'Contratto postale',
    'Una privata che a ogni corsa paga la tesoreria della sua major, comunque si usino gli incassi.',
    'contratto postale|contratti postali',
  ],
  'tax-haven': [
    'Paradiso fiscale|Tax Haven',
    'Una privata dei giochi 1822 che compra e tiene azioni fuori da ogni limite, per conto del proprietario.',
    'paradiso fiscale',
  ],
  pullman: [
    'Carrozza Pullman',
    'Si aggancia a un treno e gli permette di fermarsi in più paesi.',
    'carrozza Pullman|Pullman',
  ],
};

export const remarks = {
  auction: 'Nei giochi 1822 ce n’è una in ogni round azionario.',
  closing: 'Lo stesso vale per una concessione dei giochi 1822.',
  ending: 'Nei giochi 1822 la fa scattare anche la quotazione massima.',
  lot: 'Nei giochi 1822 sono lotti anche concessioni e minor, e tutti aspettano il loro turno in pile scoperte.',
  'operating-order': 'Nei giochi 1822 tutte le minor precedono le major.',
  order: 'Nei giochi 1822 dipende dai contanti.',
  bankruptcy: 'Nei giochi 1822 ci sono invece i prestiti.',
  income: 'Ne versa una anche una concessione dei giochi 1822.',
  treasury: 'Nei giochi 1822 contiene anche le azioni invendute.',
};

export const coach: typeof english.coach = (box) => ({
  stock: [
    'Punta su una minor per incassare da subito, e su una concessione vicina in cui farla crescere. Più avanti, compra azioni delle major.',
    'Un gettone resta sul suo lotto anche se ti superano. Ogni minor senza offerte fa correre più in fretta il deposito.',
  ],
  'player-order': [
    'Nel prossimo round azionario comincia il più ricco.',
    'Raddoppiare non costa nulla, ma chi gioca per ultimo vede le offerte degli altri.',
  ],
  'first-train': [
    'Una minor nuova può comprare ora un treno L e farlo correre già in questo turno.',
    'Senza, non incassa nulla e la quotazione scende.',
  ],
  'acquire-privates': [
    'Il potere di una privata funziona solo quando è di una compagnia.',
    'Non ricevi nulla in cambio, e perdi la rendita. Cedila quando il potere serve.',
  ],
  destination: [
    'La linea unisce sede e destinazione, e questo vale una stazione gratuita.',
    'Una rotta che le tocca entrambe conta due volte la destinazione.',
  ],
  minor: [
    'Assorbire una minor porta la sua cassa, i suoi treni e la sua stazione.',
    'Il suo prezzo sale a ogni corsa, ma i treni grandi non può permetterseli. Non aspettare che il suo arrugginisca.',
  ],
  'minor-payment': [
    'Il proprietario della minor si paga in azioni, in contanti o con entrambi.',
    'Le azioni risparmiano la cassa della major, che però non potrà più venderle.',
  ],
  'minor-station': [
    'La major può prendere gratis il posto della minor sulla mappa.',
    `Una stazione spostata sulla plancia costa ${box.station(1)} da piazzare.`,
  ],
  'bonus-track': [
    'L’assorbimento dà diritto a un’altra tessera o miglioria.',
    'Puoi costruire dalla stazione appena ottenuta.',
  ],
  shares: [
    'Emettere procura soldi alla major. Riacquistare le riporta azioni di cui poi incassa i dividendi.',
    'Ogni azione emessa abbassa la quotazione. Emetti ora, se i soldi servono per il treno del prossimo turno.',
  ],
  'power-choice': ['La privata che hai usato richiede un’ultima decisione.', 'Dopo non si può cambiare.'],
  'power-track': ['La privata che hai usato consente una seconda tessera.', 'Non si può tenere per un altro turno.'],
  'power-station': [
    'La miglioria ha fatto posto alla stazione della privata.',
    'È gratuita, e non è la stazione del turno.',
  ],
});
