import type { glossary as english } from '../en/glossary.ts';
import type { Worded } from '../shape.ts';

export const glossary: Worded<typeof english> = () => ({
  '18xx': [
    '18xx',
    'Una famiglia di giochi di investimenti ferroviari nata dal 1829 e dal 1830. Quasi tutti hanno per nome un anno.',
    '',
  ],
  acquire: [
    'Assorbire una minor|fondersi|fusione',
    'Nel 1822CA una major compra una minor che raggiunge, e ne eredita cassa, treni, private e stazione.',
    'assorbire|assorbe|assorbono|assorbita|assorbendo',
  ],
  auction: [
    'Asta',
    'La vendita dei lotti al miglior offerente: una volta sola per le private del 1830, in ogni round azionario nel 1822CA.',
    'asta|aste',
  ],
  bank: [
    'Banca',
    'Tiene tutti i soldi che non sono di nessuno e paga tutti i ricavi. Quando li finisce salta, e comincia la fine della partita.',
    'banca salta|banca si svuota',
  ],
  bankruptcy: [
    'Bancarotta',
    'La sorte del presidente che non riesce a pagare un treno obbligatorio. Chiude una partita di 1830; nel 1822CA ci sono invece i prestiti.',
    'bancarotta',
  ],
  'best-run': [
    'Corsa migliore|rotta migliore',
    'L’insieme di rotte che rende di più a una compagnia. Nel 1830 è obbligatoria.',
    'corsa migliore|rotte migliori|rotta migliore',
  ],
  bid: [
    'Offerta|rilanciare',
    'La cifra che proponi per un lotto. Impegna i tuoi soldi, ma la paghi solo se vince.',
    '',
  ],
  'bid-box': [
    'Casella d’asta',
    'Uno degli spazi in cui stanno i lotti del 1822CA mentre accettano offerte.',
    'casella d’asta|caselle d’asta',
  ],
  'bidding-token': [
    'Gettone d’offerta',
    'Segna la tua offerta su un lotto e resta lì per tutto il round: i gettoni limitano quanti lotti puoi contendere.',
    'gettone d’offerta|gettoni d’offerta|gettone|gettoni',
  ],
  'big-city': [
    'Grande città',
    'Toronto, Ottawa, Montréal, Québec o Winnipeg: un esagono con più città e tessere proprie, tutte a pagamento.',
    'grande città|grandi città',
  ],
  blocked: [
    'Città bloccata',
    'Una città con tutti i posti occupati da stazioni altrui. I tuoi treni possono arrivarci, ma non attraversarla.',
    'bloccata|bloccate',
  ],
  'bonus-tile': [
    'Tessera bonus',
    'La tessera o la miglioria in più che spetta a una major dopo aver assorbito una minor.',
    'tessera bonus',
  ],
  'brown-zone': [
    'Zona marrone',
    'Le quotazioni più basse del 1830. Per queste azioni non vale alcun limite, e dal mercato aperto puoi comprarne più d’una a turno.',
    'zona marrone',
  ],
  cash: [
    'Soldi|denaro|contanti',
    'Il denaro personale di un giocatore, sempre distinto dalle tesorerie delle compagnie che guida.',
    '',
  ],
  cell: [
    'Casella|riga',
    'Uno spazio del mercato azionario. Più caselle possono avere lo stesso prezzo, ma vicine diverse.',
    '',
  ],
  certificate: [
    'Certificato',
    'Una carta che attesta una proprietà. Di solito vale un’azione; quello del presidente, due.',
    'certificato|certificati',
  ],
  'certificate-limit': [
    'Limite di certificati',
    'Quanti certificati può avere un giocatore, private comprese. Verso la fine rende le azioni care migliori di quelle economiche.',
    'limite di certificati',
  ],
  charter: [
    'Plancia',
    'La scheda di una compagnia, con tesoreria, treni, private e stazioni ancora da piazzare.',
    'plancia',
  ],
  city: ['Città', 'Una fermata disegnata con uno o più cerchi, ognuno un posto per una stazione.', ''],
  closing: [
    'Chiudere',
    'Una privata o una concessione che chiude esce dal gioco, con la sua rendita e il suo potere. Non c’è rimborso.',
    '',
  ],
  concession: [
    'Concessione|convertire',
    'Il diritto esclusivo di fondare una major del 1822CA nelle fasi da 2 a 4. Convertirla paga una parte del certificato del direttore.',
    'concessione|concessioni',
  ],
  corporation: [
    'Compagnia|compagnia pubblica|corporazione',
    'Una ferrovia che costruisce binari e fa correre treni, posseduta dagli azionisti e guidata dal presidente.',
    '',
  ],
  depot: [
    'Deposito|treni nuovi',
    'La pila dei treni nuovi della banca, venduti in ordine rigoroso dal più piccolo.',
    'deposito',
  ],
  destination: [
    'Destinazione|segnalino di destinazione',
    'La città che una major deve raggiungere dalla sede. Vale una stazione gratuita, e su una rotta conta due volte.',
    'destinazione|destinazioni',
  ],
  diesel: [
    'Diesel|treno D',
    'L’ultimo treno del 1830. Fa quante fermate vuole, e il primo fa arrugginire i treni 4.',
    'Diesel',
  ],
  dividend: [
    'Dividendo|pagare dividendi|distribuire',
    'I ricavi consegnati agli azionisti, un decimo per azione. Di solito pagarlo fa salire la quotazione.',
    'dividendo|dividendi',
  ],
  dump: [
    'Scaricare una compagnia|dump',
    'Vendere finché un altro giocatore diventa presidente, in genere di una compagnia che sta per aver bisogno di un treno fuori portata.',
    'scaricare|scaricata|scaricarti|scaricartela',
  ],
  'e-train': [
    'Treno E|espresso',
    'Copre qualsiasi distanza tra due stazioni proprie. Rendono solo le città con quelle stazioni, e rendono il doppio.',
    'treno E|treni E',
  ],
  elevator: [
    'Elevatore di grano',
    'Un paese delle praterie che dà un bonus al treno di una major, e un altro se la rotta tocca anche un porto.',
    'elevatore di grano|elevatori di grano|elevatore|elevatori',
  ],
  emergency: [
    'Vendita d’emergenza',
    'La vendita di azioni a cui è costretto un presidente, in un round operativo, per pagare un treno obbligatorio.',
    'vendita d’emergenza|vendite d’emergenza',
  ],
  ending: [
    'Fine della partita',
    'La fanno scattare la banca che salta, una bancarotta nel 1830 o la quotazione massima nel 1822CA.',
    '',
  ],
  'exchange-station': [
    'Stazione di scambio',
    'Una stazione di una major che non si compra, ma prende il posto di quella di una minor assorbita.',
    'stazione di scambio|stazioni di scambio',
  ],
  'face-value': [
    'Valore nominale|valore',
    'Il prezzo stampato su una privata o su un altro lotto, a prescindere da quanto è stato pagato.',
    'valore nominale',
  ],
  float: [
    'Fare float|flottare',
    'Una compagnia fa float, e comincia a operare, quando ha venduto abbastanza azioni.',
    'float',
  ],
  forced: [
    'Treno obbligatorio',
    'Una compagnia senza treni deve comprarne uno, e il presidente mette ciò che manca alla tesoreria.',
    'treno obbligatorio',
  ],
  'full-capitalisation': [
    'Capitalizzazione piena',
    'La compagnia incassa il prezzo di tutte le azioni insieme, al float.',
    'capitalizzazione piena',
  ],
  'grain-train': [
    'Treno del grano',
    'Si aggancia a un altro treno, che così attraversa gli elevatori senza contarli come fermate.',
    'treno del grano|treni del grano',
  ],
  'half-pay': [
    'Mezzo dividendo',
    'Una major del 1822CA può distribuire metà degli incassi e trattenere il resto.',
    'mezzo dividendo',
  ],
  hex: ['Esagono|mappa', 'Uno spazio della mappa, indicato con lettere e numero, come H12.', 'esagono|esagoni'],
  'holding-limit': [
    'Limite di possesso',
    'La quota massima di una compagnia che un giocatore può comprare.',
    'limite di possesso',
  ],
  home: [
    'Sede|città di partenza',
    'La città in cui una compagnia piazza la prima stazione, e dove ha un posto riservato.',
    'sede|sedi',
  ],
  income: [
    'Reddito|rendita',
    'La somma fissa che una privata o una concessione versa al proprietario all’inizio di ogni round operativo.',
    '',
  ],
  incremental: [
    'Capitalizzazione incrementale',
    'La compagnia incassa ogni azione quando la vende, alla quotazione del momento.',
    'capitalizzazione incrementale',
  ],
  ipo: [
    'IPO|offerta pubblica iniziale',
    'Le azioni di una compagnia del 1830 che nessuno ha ancora comprato. Si vendono al prezzo di emissione.',
    'IPO',
  ],
  issue: [
    'Emettere azioni',
    'Una major vende al mercato aperto azioni della tesoreria. Fa cassa, e la quotazione scende.',
    'emettere|emesse',
  ],
  'l-train': [
    'Treno L|treno locale',
    'Il primo treno del 1822CA. Corre in una città, magari con un paese, e si può convertire in un 2.',
    'treno L|treni L|treno locale|treni locali',
  ],
  loan: [
    'Prestito|debito|interessi',
    'Ciò che la banca presta a un direttore del 1822CA che non può pagare un treno obbligatorio. Il debito cresce in fretta e vieta acquisti e offerte.',
    'prestito|prestiti',
  ],
  lot: [
    'Lotto|pila',
    'Ciò che va all’asta: una privata, una concessione o una minor. I lotti aspettano il loro turno in pile scoperte.',
    'lotto|lotti',
  ],
  mail: [
    'Contratto postale',
    'Una privata che a ogni corsa paga la tesoreria della sua major, comunque si usino gli incassi.',
    'contratto postale|contratti postali',
  ],
  major: [
    'Major',
    'Una compagnia del 1822CA da dieci azioni, con una destinazione e il diritto di assorbire le minor.',
    'major',
  ],
  minor: [
    'Minor',
    'Una piccola compagnia del 1822CA, con un solo proprietario e una sola stazione. Divide sempre gli incassi con lui.',
    'minor',
  ],
  'mountain-pass': [
    'Passo di montagna',
    'Crowsnest o Yellowhead: esagoni costosi delle Montagne Rocciose, che una privata rende gratuiti.',
    'passo di montagna|passi di montagna',
  ],
  'off-board': [
    'Area esterna',
    'Un esagono rosso che rappresenta un luogo lontano. Può essere solo un capolinea.',
    'area esterna|aree esterne',
  ],
  'open-market': [
    'Mercato aperto|pool|treni usati|mercato dell’usato',
    'Dove le azioni vendute e i treni scartati aspettano un nuovo compratore.',
    'mercato aperto',
  ],
  'operating-order': [
    'Ordine operativo|ordine di mercato',
    'Le compagnie giocano per quotazione, dalla più alta. Nel 1822CA tutte le minor precedono le major.',
    'ordine operativo|ordine di mercato',
  ],
  'operating-round': [
    'Round operativo|turno operativo',
    'Il round in cui ogni compagnia costruisce, fa correre i treni e ne compra di nuovi.',
    'round operativo|round operativi',
  ],
  'orange-zone': [
    'Zona arancione',
    'Le quotazioni basse del 1830 in cui le azioni sfuggono sia al limite di certificati sia a quello di possesso.',
    'zona arancione',
  ],
  order: [
    'Ordine di turno',
    'L’ordine dei giocatori nel round azionario: per posto nel 1830, per contanti nel 1822CA.',
    'ordine di turno',
  ],
  par: [
    'Prezzo di emissione',
    'Il prezzo iniziale delle azioni di una compagnia, scelto dal fondatore. Decide quanto capitale riceverà.',
    'prezzo di emissione',
  ],
  pass: ['Passare', 'Non fare nulla in un turno. Potrai agire più tardi, a meno che non passino tutti di seguito.', ''],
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
  port: ['Porto', 'Una città del 1822CA che dà un bonus alla rotta passata da un elevatore di grano.', 'porto|porti'],
  power: [
    'Abilità|potere',
    'La mossa speciale che una privata concede al proprietario, per esempio una tessera gratuita.',
    '',
  ],
  president: [
    'Presidente|direttore',
    'Il maggiore azionista, che prende ogni decisione per la compagnia e risponde del suo treno.',
    'presidente|presidenti|presidenza|direttore',
  ],
  'presidents-certificate': [
    'Certificato del presidente|certificato del direttore',
    'Il primo certificato di una compagnia, di solito da due azioni. Passa di mano con la presidenza e non si vende mai.',
    'certificato del presidente|certificato del direttore',
  ],
  priority: [
    'Priorità',
    'Il diritto di agire per primi nel prossimo round azionario. Decide chi può scaricare una compagnia su chi.',
    'priorità',
  ],
  private: [
    'Privata|compagnia privata',
    'Una piccola società senza binari né azioni. Rende una somma fissa e può avere un potere.',
    'privata|private',
  ],
  pullman: [
    'Carrozza Pullman',
    'Si aggancia a un treno e gli permette di fermarsi in più paesi.',
    'carrozza Pullman|Pullman',
  ],
  redeem: [
    'Riacquistare azioni',
    'Una major ricompra le proprie azioni dal mercato aperto.',
    'riacquistare|riacquistate|riacquisto',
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
  sawmill: [
    'Segheria',
    'Un segnalino che si piazza con la P13. Aggiunge un bonus a una rotta che si ferma lì.',
    'segheria',
  ],
  set: [
    'Serie di round operativi|blocco',
    'I round operativi tra due round azionari. Il loro numero dipende dalla fase.',
    'serie di round operativi',
  ],
  share: [
    'Azione|azionista',
    'Un decimo di una compagnia. Incassa un decimo di ogni dividendo e vale quanto la quotazione.',
    '',
  ],
  'share-price': [
    'Quotazione|prezzo di mercato',
    'Quanto vale adesso un’azione: lo indica il segnalino della compagnia sul mercato azionario.',
    'quotazione|quotazioni',
  ],
  slot: [
    'Posto',
    'Un cerchio di una città, con spazio per una stazione. Le migliorie spesso ne aggiungono un altro.',
    '',
  ],
  'sold-out': [
    'Venduta del tutto',
    'Tutte le azioni sono in mano ai giocatori. A fine round azionario la quotazione sale.',
    'venduta del tutto|vendute del tutto',
  ],
  station: [
    'Stazione|segnalino stazione',
    'Il segnalino di una compagnia in una città. Ogni rotta ne richiede uno, e una città piena blocca tutti gli altri.',
    'stazione|stazioni',
  ],
  'stock-market': [
    'Mercato azionario|borsa',
    'La tabella su cui si muovono le quotazioni: una griglia nel 1830, una riga nel 1822CA.',
    'mercato azionario|borsa',
  ],
  'stock-round': [
    'Round azionario|turno azionario',
    'Il round in cui i giocatori comprano e vendono azioni e fondano compagnie.',
    'round azionario|round azionari',
  ],
  stop: [
    'Fermata',
    'Una città, un paese o un’area esterna. Il numero di un treno dice quante fermate può fare al massimo.',
    '',
  ],
  'tax-haven': [
    'Paradiso fiscale|Tax Haven',
    'La P11 del 1822CA: una privata che compra e tiene azioni fuori da ogni limite, per conto del proprietario.',
    'paradiso fiscale',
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
  'trade-in': [
    'Permuta|permutare',
    'Restituire un treno 4, 5 o 6 in cambio di uno sconto su un Diesel.',
    'permuta|permutando',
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
  treasury: [
    'Tesoreria',
    'I soldi di una compagnia, e nel 1822CA le sue azioni invendute. A fine partita non contano per nessun giocatore.',
    'tesoreria|tesorerie',
  ],
  turn: ['Turno', 'Il momento di un giocatore nel round azionario, o di una compagnia nel round operativo.', ''],
  upgrade: [
    'Upgrade|miglioria|miglioramento',
    'Sostituire una tessera con una del colore successivo che ne conservi i binari. Le città guadagnano valore, uscite e posti.',
    'upgrade|miglioria|migliorie',
  ],
  withhold: [
    'Trattenere',
    'Tenere i ricavi in tesoreria. Gli azionisti non ricevono nulla e la quotazione scende.',
    'trattenere|trattiene|trattieni|trattenuti',
  ],
  worth: [
    'Patrimonio|punteggio',
    'I tuoi soldi più il valore di tutto ciò che possiedi. Alla fine vince il patrimonio più alto.',
    'patrimonio',
  ],
  'yellow-zone': [
    'Zona gialla',
    'Le quotazioni basse in cui le azioni non contano per il limite di certificati.',
    'zona gialla',
  ],
});
