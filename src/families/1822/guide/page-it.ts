import type { Worded } from '../../../guide/text/shape.ts';
import type { page1822 as english } from './page-en.ts';

export const page1822: Worded<typeof english> = ({ box, names, holdingLimit, poolLimit, raise }) => ({
  sections: {
    turn: [
      'Acquisisce private dai giocatori.',
      'Costruisce: una tessera o, per una major dalla fase 3, due gialle oppure una miglioria.',
      `Una major verifica la destinazione e può piazzare una stazione per ${box.station(1)}.`,
      'Fa correre i treni. Una minor divide gli incassi a metà; una major paga tutto, metà o niente.',
      'Compra treni. Deve farlo, se non ne ha.',
      'Una major può assorbire una minor, poi emettere o riacquistare azioni.',
    ],
    purses: { corporations: 'Minor', successors: 'Major' },
    flows: {
      bids: 'Le offerte vincenti, le azioni del mercato aperto e i prestiti rimborsati.',
      income: 'I dividendi, metà degli incassi di una minor, le rendite di private e concessioni e le azioni vendute.',
      minorCapital: 'Il capitale iniziale, che dalla fase 3 è l’intera offerta, e l’altra metà degli incassi.',
      minorBuilding: 'Treni e terreno.',
      shares: 'La quota del fondatore in una conversione e ogni azione comprata dalla tesoreria.',
      takeover: 'La parte in contanti del prezzo di una minor.',
      majorIncome: `${box.price('C1')} per la concessione, gli incassi trattenuti, i dividendi delle azioni in tesoreria, la posta e le azioni emesse.`,
      majorBuilding: 'Treni, terreno, stazioni e azioni riacquistate.',
      inheritance: 'Tutta la cassa della minor, quando viene assorbita.',
    },
    moneyNote:
      'Gli incassi li paga sempre la banca: un dividendo non toglie nulla alla tesoreria. E, al contrario del 1830, ciò che spendi per un’azione della tesoreria va alla major.',
    capital: [
      [
        'Capitalizzazione incrementale',
        'Una major tiene le proprie azioni invendute. Per ognuna che un giocatore compra riceve la quotazione del momento, e fino ad allora ne incassa i dividendi.',
      ],
      [
        'Le minor',
        `Una minor fa float appena viene aggiudicata. Riceve ${box.minorCapital} nella fase 1, il doppio della quotazione nella fase 2 e l’intera offerta dalla fase 3.`,
      ],
      [
        'Le major, fasi da 2 a 4',
        `Chi ha la concessione sceglie il prezzo di emissione (${box.pars}) e ne paga il doppio meno ${box.price('C1')}, che mette la banca. La major fa subito float, con il ${box.presidency} venduto. Nella ${names.lead} il certificato del direttore è un’azione sola e non costa altro.`,
      ],
      [
        'Le major, dalla fase 5',
        `Chiunque può fondarne una, che fa float con il ${box.float} venduto. Dalla fase 6 i soldi dei giocatori vanno alla banca, che al float versa ${box.shares} volte la quotazione.`,
      ],
    ],
    limits: [
      [
        'Limite di possesso',
        `Un giocatore può comprare fino al ${holdingLimit} di una major; lo supera solo con le azioni ricevute per una minor. Una minor ha un unico certificato, che vale il doppio della quotazione e non si vende mai.`,
      ],
      [
        'Limite di certificati',
        `Contano uno ciascuno i certificati azionari, le minor, le concessioni, le private e le offerte in testa. Non contano il paradiso fiscale né ciò che è in zona gialla.`,
      ],
      [
        'Il mercato aperto',
        `Accoglie al massimo il ${poolLimit} di una major. Le azioni si possono vendere solo dopo che la major ha operato.`,
      ],
    ],
    privates:
      'Le private non hanno un prezzo: si vincono nelle caselle d’asta. Il giocatore ne incassa la rendita, ma quasi tutti i poteri funzionano solo per una compagnia, che acquisisce la privata gratis.',
    emergency: {
      heading: 'La vendita d’emergenza e il prestito',
      lead: 'Ogni compagnia deve chiudere il turno con un treno, anche se non ha una rotta. Se non può pagare il più economico della banca, i soldi si cercano in quest’ordine.',
      steps: [
        ['La tesoreria', 'Si svuota per prima. Una major non può emettere azioni a questo scopo.'],
        ['I soldi del direttore', 'Coprono il resto, a fondo perduto.'],
        [
          'Le azioni del direttore',
          'Si vendono con le solite regole, e non più del necessario. La compagnia nei guai non può cambiare direttore.',
        ],
        [
          'Un prestito',
          `La banca presta ciò che manca ancora. Il debito cresce subito del ${box.interest}, e di nuovo alla fine di ogni round azionario. Chi ha debiti non può comprare né fare offerte.`,
        ],
      ],
    },
  },
  loop: {
    stock: [
      'Nel tuo turno, se vuoi, vendi azioni delle major e rimborsi i prestiti.',
      `Poi fai una cosa sola: compri un’azione, oppure converti una concessione (dalla fase 2), oppure fai fino a ${box.bidsPerTurn} offerte.`,
      'Il round si chiude quando tutti passano uno dopo l’altro. Ogni lotto va allora al miglior offerente, che paga.',
      'Il nuovo ordine di turno segue i contanti, a partire dal più ricco.',
    ],
    operating: [
      `Private e concessioni versano la rendita, quasi sempre ${box.income('C1')}.`,
      'Giocano tutte le minor e poi tutte le major, a partire dalla più quotata:',
    ],
  },
  points: {
    clock: [
      'L’orologio corre da solo',
      'Ogni minor rimasta senza offerte toglie un treno L dal deposito. Se era nella prima casella se ne va anche un altro treno, di qualunque tipo, e questo può aprire una fase.',
    ],
    shortLived: [
      'Le minor non durano',
      'Non possono permettersi i treni più grandi. Costruiscile in direzione della major che le assorbirà.',
    ],
    noBids: ['Nessuno offre', 'Un primo round azionario senza offerte chiude la partita. La bancarotta non esiste.'],
    score: [
      'Il punteggio',
      `Soldi, azioni alla loro quotazione, minor al doppio della loro, concessioni a ${box.price('C1')} e tutto ciò che sta nel paradiso fiscale, meno i debiti. Le altre private e le tesorerie non valgono nulla.`,
    ],
    bidding: [
      'Le offerte',
      `Offerte e compravendite si mescolano per tutto il round azionario. Si offre a multipli di ${raise}. Ogni lotto su cui punti ti prende un gettone fino a fine round, anche se ti superano; solo un’offerta in testa impegna i soldi.`,
    ],
    conversion: [
      'Da L a 2',
      `Un treno L rende poco e arrugginisce con il primo treno 3. Con ${box.conversion} lo si trasforma in un 2, e il primo 2 apre la fase 2.`,
    ],
    destinations: [
      'Le destinazioni',
      'Quando i binari uniscono la sede alla destinazione, la major vi ottiene una stazione gratuita. Da allora una rotta che le tocca entrambe conta due volte la destinazione.',
    ],
    minors: [
      'Le minor',
      `Sono ${box.minors}, ognuna con un solo proprietario e una sola stazione.`,
      `Nella fase 1 nascono a quota ${box.minorPar}, con ${box.minorCapital} in cassa.`,
      'Una tessera a turno, gialla o verde.',
      'Dividono sempre gli incassi con il direttore.',
    ],
  },
  phases: {
    '1': `Le minor nascono a quota ${box.minorPar} con ${box.minorCapital}, qualunque sia l’offerta.`,
    '2': 'Le concessioni diventano convertibili. La quotazione di una minor dipende dall’offerta.',
    '4': 'Una minor può tenere un solo treno.',
    '5': `Le concessioni chiudono. Le nuove major fanno float al ${box.float}.`,
    '6': 'Le nuove major hanno la capitalizzazione piena.',
    '7': `Chiudono la ${names.income[0]} e la ${names.income[1]}.`,
  },
  trains: {
    L: `Una città con la propria stazione, più un eventuale paese. Diventa un 2 con ${box.conversion}.`,
    '2': 'L’altra faccia della carta L.',
    '5': 'Il primo chiude le concessioni.',
    '6': 'Il primo porta la capitalizzazione piena.',
    E: 'L’altra faccia della carta 7. Qualsiasi distanza tra due stazioni proprie; rendono solo le città con quelle stazioni, e rendono il doppio.',
    '2P': 'Un treno 2 permanente, fuori dal limite. Dalla P3 o dalla P4.',
    LP: `Un treno L permanente, fuori dal limite. Dalla ${names.permanentLocal}.`,
    '5P': 'Un normale treno 5, gratis con la P1.',
  },
});
