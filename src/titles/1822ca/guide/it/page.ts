import type { page as english } from '../en/page.ts';
import type { Worded } from '../../../../guide/text/shape.ts';

export const page: Worded<typeof english> = ({ ca, holdingLimit, poolLimit, raise }) => ({
  tagline:
    'Il sistema del 1822 da un oceano all’altro: il più vasto e lungo della sua famiglia, con un’asta in ogni round azionario.',
  lead: 'Si comincia in piccolo. Ti aggiudichi una minor, ne costruisci la prima linea e vivi di metà dei suoi incassi. Poi fondi una major, le fai assorbire le tue minor e la spingi attraverso il continente. Alla fine conta solo il tuo patrimonio.',
  next: [
    { title: '1822', why: 'Il gioco da cui deriva, su una mappa affollata dove ogni linea porta a Londra.' },
    { title: '1830', why: 'L’indole opposta: la borsa è un’arma, e un presidente può andare in bancarotta.' },
  ],
  loop: {
    setup: [
      'La mappa è il Canada intero, dalla costa pacifica fino a Halifax.',
      `La banca parte con ${ca.bank}. In quattro si ricevono ${ca.cashOfFour} ciascuno; in ${ca.fewest}, ${ca.cashOfFewest}; in ${ca.most}, ${ca.cashOfMost}.`,
      'Si mescolano tre pile scoperte. In cima alle minor va la M6, alle concessioni quella della CPR, alle private la P1.',
      `Nelle caselle d’asta entrano ${ca.minorBoxes} minor, ${ca.concessionBoxes} concessioni e ${ca.privateBoxes} private.`,
      `Ognuno prende i suoi gettoni d’offerta, ${ca.tokensOfFour} se si è in quattro. Il primo ordine di turno si sorteggia.`,
    ],
    stock: [
      'Nel tuo turno, se vuoi, vendi azioni delle major e rimborsi i prestiti.',
      `Poi fai una cosa sola: compri un’azione, oppure converti una concessione (dalla fase 2), oppure fai fino a ${ca.bidsPerTurn} offerte.`,
      'Il round si chiude quando tutti passano uno dopo l’altro. Ogni lotto va allora al miglior offerente, che paga.',
      'Il nuovo ordine di turno segue i contanti, a partire dal più ricco.',
    ],
    operating: [
      `Private e concessioni versano la rendita, quasi sempre ${ca.income('C1')}.`,
      'Giocano tutte le minor e poi tutte le major, a partire dalla più quotata:',
    ],
    end: [
      'Se la banca si svuota, si completa la serie di round operativi, con un round in più.',
      `Una quotazione di ${ca.endPrice} chiude la partita dopo quel round operativo.`,
      'Se nel primo round azionario nessuno fa offerte, la partita finisce lì.',
      'Somma soldi, azioni e minor, e togli i debiti: vince il totale più alto.',
    ],
  },
  turn: [
    'Acquisisce private dai giocatori.',
    'Costruisce: una tessera o, per una major dalla fase 3, due gialle oppure una miglioria.',
    `Una major verifica la destinazione e può piazzare una stazione per ${ca.station(1)}.`,
    'Fa correre i treni. Una minor divide gli incassi a metà; una major paga tutto, metà o niente.',
    'Compra treni. Deve farlo, se non ne ha.',
    'Una major può assorbire una minor, poi emettere o riacquistare azioni.',
  ],
  elements: [
    [
      'I giocatori',
      'Soldi e gettoni d’offerta.',
      'Concessioni, minor e azioni delle major.',
      `Alcune delle ${ca.privates} private, prive di valore nominale ma con una rendita o un potere: treni, posta, grano, passi di montagna.`,
      `Prestiti d’emergenza, con interessi del ${ca.interest}.`,
    ],
    [
      'Le minor',
      `Sono ${ca.minors}, ognuna con un solo proprietario e una sola stazione.`,
      `Nella fase 1 nascono a quota ${ca.minorPar}, con ${ca.minorCapital} in cassa.`,
      'Una tessera a turno, gialla o verde.',
      'Dividono sempre gli incassi con il direttore.',
    ],
    [
      'Le major',
      `Sono ${ca.majors}, ognuna con una destinazione. La CPR ha una stazione nella sua fin dall’inizio.`,
      `Si fondano con una concessione nelle fasi da 2 a 4, poi vendendone il ${ca.float}.`,
      'Incassano un’azione alla volta, o tutto insieme dalla fase 6.',
      'Assorbono le minor, con cassa, treni e stazione.',
    ],
    [
      'La banca',
      `${ca.bank}, in dollari canadesi.`,
      'I treni nuovi nel deposito, quelli usati nel mercato aperto.',
      'Paga tutti gli incassi e la rendita di private e concessioni.',
    ],
    [
      'La mappa',
      'Toronto, Montréal, Ottawa, Québec e Winnipeg hanno tessere tutte loro.',
      `Nelle praterie sorgono gli elevatori di grano. I porti sono ${ca.places(({ port }) => port !== undefined)}.`,
      'La linea tra Detroit e Duluth apre con il primo treno 3.',
    ],
  ],
  purses: { corporations: 'Minor', successors: 'Major' },
  flows: {
    bids: 'Le offerte vincenti, le azioni del mercato aperto e i prestiti rimborsati.',
    income: 'I dividendi, metà degli incassi di una minor, le rendite di private e concessioni e le azioni vendute.',
    minorCapital: 'Il capitale iniziale, che dalla fase 3 è l’intera offerta, e l’altra metà degli incassi.',
    minorBuilding: 'Treni e terreno.',
    shares: 'La quota del fondatore in una conversione e ogni azione comprata dalla tesoreria.',
    takeover: 'La parte in contanti del prezzo di una minor.',
    majorIncome: `${ca.price('C1')} per la concessione, gli incassi trattenuti, i dividendi delle azioni in tesoreria, la posta e le azioni emesse.`,
    majorBuilding: 'Treni, terreno, stazioni e azioni riacquistate.',
    inheritance: 'Tutta la cassa della minor, quando viene assorbita.',
  },
  moneyNote:
    'Gli incassi li paga sempre la banca: un dividendo non toglie nulla alla tesoreria. E, al contrario del 1830, ciò che spendi per un’azione della tesoreria va alla major.',
  phases: {
    '1': `Le minor nascono a quota ${ca.minorPar} con ${ca.minorCapital}, qualunque sia l’offerta.`,
    '2': 'Le concessioni diventano convertibili. La quotazione di una minor dipende dall’offerta.',
    '3': 'Le compagnie possono vendersi treni. Apre la Detroit–Duluth.',
    '4': 'Una minor può tenere un solo treno.',
    '5': `Le concessioni chiudono. Le nuove major fanno float al ${ca.float}.`,
    '6': 'Le nuove major hanno la capitalizzazione piena.',
    '7': 'Chiudono la P8 e la P9.',
  },
  morals: [
    [
      'Un 1822 grande un continente',
      'Aste, minor e concessioni sono quelle del 1822. Le distanze e il grano delle praterie sono tutti canadesi.',
    ],
    [
      'L’orologio corre da solo',
      'Ogni minor rimasta senza offerte toglie un treno L dal deposito. Se era nella prima casella se ne va anche un altro treno, di qualunque tipo, e questo può aprire una fase.',
    ],
    [
      'Le minor non durano',
      'Non possono permettersi i treni più grandi. Costruiscile in direzione della major che le assorbirà.',
    ],
  ],
  market: [
    [
      'A destra',
      'Una minor incassa qualcosa. Una major distribuisce almeno la propria quotazione, o è venduta del tutto a fine round azionario. Con il doppio della quotazione avanza di due caselle.',
    ],
    ['Ferma', 'Una major distribuisce meno della propria quotazione.'],
    [
      'A sinistra',
      'La compagnia non distribuisce nulla. Una vendita del direttore o un’emissione costa una casella per azione; la vendita di un altro, una casella in tutto, e nessuna se si gioca in due.',
    ],
  ],
  capital: [
    [
      'Capitalizzazione incrementale',
      'Una major tiene le proprie azioni invendute. Per ognuna che un giocatore compra riceve la quotazione del momento, e fino ad allora ne incassa i dividendi.',
    ],
    [
      'Le minor',
      `Una minor fa float appena viene aggiudicata. Riceve ${ca.minorCapital} nella fase 1, il doppio della quotazione nella fase 2 e l’intera offerta dalla fase 3.`,
    ],
    [
      'Le major, fasi da 2 a 4',
      `Chi ha la concessione sceglie il prezzo di emissione (${ca.pars}) e ne paga il doppio meno ${ca.price('C1')}, che mette la banca. La major fa subito float, con il ${ca.presidency} venduto. Nella CPR il certificato del direttore è un’azione sola e non costa altro.`,
    ],
    [
      'Le major, dalla fase 5',
      `Chiunque può fondarne una, che fa float con il ${ca.float} venduto. Dalla fase 6 i soldi dei giocatori vanno alla banca, che al float versa ${ca.shares} volte la quotazione.`,
    ],
  ],
  limits: [
    [
      'Limite di possesso',
      `Un giocatore può comprare fino al ${holdingLimit} di una major; lo supera solo con le azioni ricevute per una minor. Una minor ha un unico certificato, che vale il doppio della quotazione e non si vende mai.`,
    ],
    [
      'Limite di certificati',
      `Contano uno ciascuno i certificati azionari, le minor, le concessioni, le private e le offerte in testa. Non contano il paradiso fiscale né ciò che è quotato ${ca.topOfYellow} o meno.`,
    ],
    [
      'Il mercato aperto',
      `Accoglie al massimo il ${poolLimit} di una major. Le azioni si possono vendere solo dopo che la major ha operato.`,
    ],
  ],
  endings: [
    [
      'La banca salta',
      'In un round operativo, si completa la serie e le si aggiunge un round. In un round azionario, segue un solo round operativo.',
    ],
    [
      `Una quotazione tocca ${ca.endPrice}`,
      'La partita termina dopo quel round operativo. Se accade a fine round azionario, segue un round operativo. Vale la condizione che scatta per prima.',
    ],
    ['Nessuno offre', 'Un primo round azionario senza offerte chiude la partita. La bancarotta non esiste.'],
    [
      'Il punteggio',
      `Soldi, azioni alla loro quotazione, minor al doppio della loro, concessioni a ${ca.price('C1')} e tutto ciò che sta nel paradiso fiscale, meno i debiti. Le altre private e le tesorerie non valgono nulla.`,
    ],
  ],
  trains: {
    L: `Una città con la propria stazione, più un eventuale paese. Diventa un 2 con ${ca.conversion}.`,
    '2': 'L’altra faccia della carta L.',
    '3': 'Il primo apre la Detroit–Duluth.',
    '5': 'Il primo chiude le concessioni.',
    '6': 'Il primo porta la capitalizzazione piena.',
    E: 'L’altra faccia della carta 7. Qualsiasi distanza tra due stazioni proprie; rendono solo le città con quelle stazioni, e rendono il doppio.',
    '2P': 'Un treno 2 permanente, fuori dal limite. Dalla P3 o dalla P4.',
    LP: 'Un treno L permanente, fuori dal limite. Dalla P2.',
    '5P': 'Un normale treno 5, gratis con la P1.',
    P: 'La carrozza Pullman fa fermare un altro treno in più paesi. Dalla P5 o dalla P6.',
    G: 'Con il treno del grano, un altro treno attraversa gli elevatori senza contarli. Dalla P26 o dalla P27.',
  },
  privates:
    'Le private non hanno un prezzo: si vincono nelle caselle d’asta. Il giocatore ne incassa la rendita, ma quasi tutti i poteri funzionano solo per una compagnia, che acquisisce la privata gratis.',
  corporations: `Ogni major ha ${ca.shares} azioni, una concessione, una sede e una destinazione. Le minor sono sparse dall’Atlantico al Pacifico, e ognuna può finire dentro una major.`,
  mechanics: [
    [
      'Le offerte',
      `Offerte e compravendite si mescolano per tutto il round azionario. Si offre a multipli di ${raise}. Ogni lotto su cui punti ti prende un gettone fino a fine round, anche se ti superano; solo un’offerta in testa impegna i soldi.`,
    ],
    [
      'Da L a 2',
      `Un treno L rende poco e arrugginisce con il primo treno 3. Con ${ca.conversion} lo si trasforma in un 2, e il primo 2 apre la fase 2.`,
    ],
    [
      'Le destinazioni',
      'Quando i binari uniscono la sede alla destinazione, la major vi ottiene una stazione gratuita. Da allora una rotta che le tocca entrambe conta due volte la destinazione.',
    ],
    [
      'Assorbire una minor',
      `Una major che raggiunge la stazione di una minor può comprarla al doppio della quotazione, in contanti e con un massimo di due azioni. Ne eredita cassa, treni, private e stazione, e piazza una tessera bonus. Nessuna delle due dev’essere al suo primo round operativo. Dalla fase 5 una minor in una casella d’asta costa ${ca.boxPrice}.`,
    ],
    [
      'Il grano',
      `Un normale treno di una major incassa ${ca.elevator} in più a ogni elevatore di grano, e ${ca.port} per ogni costa al cui porto consegna il carico. Con il treno del grano gli elevatori non contano come fermate e rendono solo il proprio valore, ma ogni costa paga ${ca.portWithGrain}.`,
    ],
    [
      'La posta',
      `Un contratto postale grande versa in tesoreria metà del valore dei due capolinea di una rotta; uno piccolo ${ca.smallMail}, secondo la fase. Una major può averli di entrambi i tipi, uno per rotta.`,
    ],
  ],
  emergency: {
    heading: 'La vendita d’emergenza e il prestito',
    lead: 'Ogni compagnia deve chiudere il turno con un treno, anche se non ha una rotta. Se non può pagare il più economico della banca, i soldi si cercano in quest’ordine, come nel 1822.',
    steps: [
      ['La tesoreria', 'Si svuota per prima. Una major non può emettere azioni a questo scopo.'],
      ['I soldi del direttore', 'Coprono il resto, a fondo perduto.'],
      [
        'Le azioni del direttore',
        'Si vendono con le solite regole, e non più del necessario. La compagnia nei guai non può cambiare direttore.',
      ],
      [
        'Un prestito',
        `La banca presta ciò che manca ancora. Il debito cresce subito del ${ca.interest}, e di nuovo alla fine di ogni round azionario. Chi ha debiti non può comprare né fare offerte.`,
      ],
    ],
  },
  comparisons: {
    comparison: {
      heading: 'Il 1822CA e il 1830',
      points: [
        [
          'La mappa',
          `Il 1830 occupa un angolo degli Stati Uniti. Il 1822CA un continente, più grande anche della Gran Bretagna del 1822, e ospita fino a ${ca.most} giocatori.`,
        ],
        [
          'Aste per tutta la partita',
          'Il 1830 mette all’asta le private una volta sola. Qui ogni round azionario offre insieme minor, concessioni e private, e i gettoni limitano quante ne puoi inseguire.',
        ],
        [
          'Le fusioni',
          'Nel 1830 nessuna compagnia scompare. Qui le major crescono assorbendo le minor, e ne sfruttano le linee già costruite. Una minor non diventa mai una major da sola.',
        ],
        [
          'I treni locali',
          `Il 1830 comincia con i treni 2. Il 1822CA con il treno L, da ${ca.train('L')}, che va convertito prima che arrugginisca.`,
        ],
        [
          'Il grano',
          'Elevatori, porti e treni del grano premiano una rotta per ciò che trasporta. Né il 1830 né il 1822 hanno qualcosa di simile.',
        ],
        [
          'L’ordine di turno',
          'Nel 1830 la priorità va a chi siede dopo l’ultimo che ha comprato o venduto. Qui tutto l’ordine dipende dai contanti.',
        ],
        [
          'Più protagonisti',
          `${ca.privates} private, ${ca.minors} minor e ${ca.majors} major, più che nel 1822, contro le 6 private e le 8 compagnie del 1830.`,
        ],
        [
          'Debiti, non rovina',
          'Un presidente che non può pagare un treno mette fine a una partita di 1830. Qui la banca presta i soldi e si va avanti.',
        ],
      ],
    },
  },
});
