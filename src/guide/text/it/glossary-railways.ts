import type { railwayTerms as english } from '../en/glossary-railways.ts';
import type { Worded } from '../shape.ts';

export const railwayTerms: Worded<typeof english> = {
  'best-run': [
    'Corsa migliore|rotta migliore',
    'L’insieme di rotte che rende di più a una compagnia.',
    'corsa migliore|rotte migliori|rotta migliore',
  ],
  blocked: [
    'Città bloccata',
    'Una città con tutti i posti occupati da stazioni altrui. I tuoi treni possono arrivarci, ma non attraversarla.',
    'bloccata|bloccate',
  ],
  city: ['Città', 'Una fermata disegnata con uno o più cerchi, ognuno un posto per una stazione.', ''],
  depot: [
    'Deposito|treni nuovi',
    'La pila dei treni nuovi della banca, venduti in ordine rigoroso dal più piccolo.',
    'deposito',
  ],
  hex: ['Esagono|mappa', 'Uno spazio della mappa, indicato con lettere e numero, come H12.', 'esagono|esagoni'],
  home: [
    'Sede|città di partenza',
    'La città in cui una compagnia piazza la prima stazione, e dove ha un posto riservato.',
    'sede|sedi',
  ],
  'off-board': [
    'Area esterna',
    'Un esagono rosso che rappresenta un luogo lontano. Può essere solo un capolinea.',
    'area esterna|aree esterne',
  ],
  permanent: [
    'Treno permanente',
    'Un treno che non arrugginisce mai. Prima o poi ne serve uno a ogni compagnia.',
    'treno permanente|treni permanenti',
  ],
  phase: [
    'Fase',
    'Un’epoca della partita, aperta dal primo treno di un nuovo tipo. Fissa i colori delle tessere, i limiti di treni e il numero di round operativi.',
    'fase|fasi',
  ],
  reservation: [
    'Posto riservato',
    'Un posto tenuto libero per la sede di una compagnia che non ha ancora operato. I treni possono passarci.',
    'posto riservato|posti riservati',
  ],
  revenue: [
    'Ricavi|incassi',
    'Quanto guadagnano in un turno i treni di una compagnia: il valore di tutte le loro fermate. Li paga la banca.',
    'ricavi|incassi',
  ],
  route: [
    'Rotta|percorso|corsa',
    'La linea percorsa da un treno, di fermata in fermata, toccando almeno una stazione propria. La corsa è l’insieme delle rotte di un turno.',
    'rotta|rotte',
  ],
  rust: [
    'Arrugginire|ruggine',
    'I vecchi treni escono dal gioco, senza rimborso, appena si compra il primo di un certo tipo più nuovo.',
    'arrugginire|arrugginisce|arrugginiscono|arrugginisca|arrugginiti|ruggine',
  ],
  slot: [
    'Posto',
    'Un cerchio di una città, con spazio per una stazione. Le migliorie spesso ne aggiungono un altro.',
    '',
  ],
  station: [
    'Stazione|segnalino stazione',
    'Il segnalino di una compagnia in una città. Ogni rotta ne richiede uno, e una città piena blocca tutti gli altri.',
    'stazione|stazioni',
  ],
  stop: [
    'Fermata',
    'Una città, un paese o un’area esterna. Il numero di un treno dice quante fermate può fare al massimo.',
    '',
  ],
  terrain: ['Terreno|acqua|fiume|montagna', 'Acqua, fiumi e montagne, dove i primi binari si pagano.', 'terreno'],
  tile: [
    'Tessera|piazzare|posare',
    'Un esagono di binari. Prima vengono le gialle, poi le verdi, le marroni e le grigie; quasi tutte sono in numero limitato.',
    'tessera|tessere',
  ],
  town: [
    'Paese|cittadina',
    'Una piccola fermata, disegnata con un punto o una barra. Rende poco, non ospita stazioni e consuma comunque una fermata del treno.',
    'paese|paesi',
  ],
  track: [
    'Binari|tratto di binario',
    'Le linee sulle tessere. Non sono di nessuno: può usarli ogni compagnia che li raggiunge.',
    '',
  ],
  train: [
    'Treno',
    'Ciò che procura i ricavi a una compagnia. Un treno 2 unisce due fermate, un treno 3 tre, e così via.',
    '',
  ],
  'train-limit': [
    'Limite di treni',
    'Quanti treni può avere una compagnia. Cala con le fasi, e quelli di troppo si scartano.',
    'limite di treni',
  ],
  'train-rush': [
    'Corsa ai treni|train rush',
    'Una catena di acquisti in cui ogni treno arrugginito obbliga a comprarne un altro, e più fasi passano in un round o due.',
    'corsa ai treni',
  ],
  upgrade: [
    'Upgrade|miglioria|miglioramento',
    'Sostituire una tessera con una del colore successivo che ne conservi i binari. Le città guadagnano valore, uscite e posti.',
    'upgrade|miglioria|migliorie',
  ],
};
