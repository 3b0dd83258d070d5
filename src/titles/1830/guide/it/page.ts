import type { page as english } from '../en/page.ts';
import type { Worded } from '../../../../guide/text/shape.ts';

export const page: Worded<typeof english> = ({ us, holdingLimit, poolLimit }) => ({
  tagline:
    'Il classico con cui si misura ogni 18xx: il nord-est americano, una borsa spietata, treni che arrugginiscono e la bancarotta.',
  lead: 'Tu sei un investitore, non una ferrovia. Compri azioni, e chi ne ha di più guida la compagnia da presidente. I suoi soldi e i tuoi restano sempre separati, e contano solo i tuoi: vince il giocatore più ricco.',
  next: [
    {
      title: '1822',
      why: 'Un altro genere di gioco: si fanno offerte per piccole compagnie e le si fa crescere, e nessuno va in bancarotta.',
    },
    {
      title: '1822CA',
      why: 'Le stesse offerte per piccole compagnie su un intero continente, per una lunga giornata o in due scenari più brevi.',
    },
    {
      title: '18Chesapeake',
      why: 'Le stesse regole in una serata più breve e più mite, quando al tavolo ci sono principianti o siete solo in due.',
    },
  ],
  loop: {
    setup: [
      `Da ${us.fewest} a ${us.most} giocatori si spartiscono ${us.allCash}: in quattro, ${us.cashOfFour} ciascuno.`,
      `La banca parte con ${us.bank}.`,
      `Le ${us.privates} private vanno all’asta. Il primo round azionario comincia solo quando hanno tutte un proprietario.`,
      'Con la CA arriva un’azione della PRR; con la BO, il certificato del presidente della B&O.',
      `${us.majors} compagnie aspettano un fondatore, ciascuna con la propria sede.`,
    ],
    stock: [
      'Nel tuo turno compri al massimo un certificato. Prima o dopo vendi quante azioni vuoi, tranne che nel primo round.',
      `Il certificato del presidente si compra fissando il prezzo di emissione, tra ${us.lowestPar} e ${us.highestPar}.`,
      'La quotazione perde una riga per ogni azione venduta.',
      `Venduto il ${us.float}, la compagnia fa float e incassa ${us.shares} volte il prezzo di emissione.`,
      'Il round si chiude quando tutti passano uno dopo l’altro. Allora sale chi è venduta del tutto.',
    ],
    operating: [
      'Ogni privata versa il suo reddito.',
      'Nelle fasi 3 e 4 una compagnia può anche comprare le private dei giocatori.',
      'Le compagnie giocano un turno a testa, a partire dalla più quotata:',
    ],
    end: [
      'Se la banca si svuota, si completa la serie di round operativi.',
      'Una bancarotta ferma la partita all’istante.',
      'Somma soldi, azioni alla loro quotazione e private ancora aperte: vince il totale più alto.',
    ],
  },
  turn: [
    'Piazza una tessera o fa un upgrade.',
    'Piazza una stazione.',
    'Fa correre i treni sulle rotte migliori.',
    'Paga dividendi e sale, oppure trattiene e scende.',
    'Compra treni. Deve farlo, se ha una rotta e nessun treno.',
  ],
  elements: [
    [
      'I giocatori',
      'Soldi, azioni e private.',
      `Di regola, non più del ${holdingLimit} di una compagnia.`,
      `Un limite di certificati: ${us.limitOfFour} se si gioca in quattro.`,
    ],
    [
      'Le compagnie',
      `${us.shares} azioni. Il certificato del presidente vale il ${us.presidency}.`,
      'Una tesoreria, stazioni e treni.',
      `Un limite di treni sempre più stretto: ${us.trainLimits}.`,
      'Una sede già stampata sulla mappa.',
    ],
    [
      'La banca',
      `${us.bank}, che fanno anche da orologio della partita.`,
      `L’IPO, con le azioni mai vendute, e il mercato aperto, che accoglie fino al ${poolLimit} di una compagnia.`,
      'I treni nuovi del deposito e quelli usati.',
    ],
    [
      'Le private',
      'Rendono una somma fissa in ogni round operativo.',
      'Alcune hanno un’abilità: una tessera, una stazione, un’azione.',
      'Il primo treno 5 le chiude tutte.',
    ],
    [
      'La mappa',
      'Gli Stati Uniti nordorientali e un lembo di Canada.',
      `Il terreno si paga: ${us.terrain('I17')} l’acqua, ${us.terrain('G13')} la montagna.`,
      'Le aree esterne rendono il valore basso fino alla fase 4 e quello alto dalla 5.',
    ],
  ],
  flows: {
    buying: 'Le private all’asta e tutte le azioni, che vengano dall’IPO o dal mercato aperto.',
    capital: `${us.shares} volte il prezzo di emissione, una volta sola, al float. Poi i ricavi trattenuti e i dividendi delle azioni nel mercato aperto.`,
    income: 'I dividendi, il reddito delle private e il prezzo delle azioni vendute.',
    building: 'Treni, terreno e stazioni.',
    private:
      'La privata di un giocatore, dalla metà al doppio del valore nominale. Nessuna compagnia può comprare la BO.',
    rescue: 'Ciò che manca alla tesoreria per un treno obbligatorio. Il presidente non lo rivedrà più.',
  },
  moneyNote:
    'Manca una freccia che forse ti aspettavi. Quello che spendi per un’azione finisce in banca e mai alla compagnia, nemmeno dopo il float.',
  phases: {
    '2': 'La partita comincia qui.',
    '3': 'Le compagnie possono comprare le private.',
    '4': 'Spesso la corsa ai treni parte da qui.',
    '5': 'Le private chiudono. Le aree esterne rendono di più.',
    '6': 'I Diesel entrano in vendita.',
    D: `Un Diesel non ha limite di fermate. Con una permuta costa ${us.tradeInPrice}.`,
  },
  morals: [
    [
      'Il capitale arriva una volta',
      'Una compagnia riceve tutti i suoi soldi il giorno del float. Il prezzo di emissione che scegli sarà a lungo il suo bilancio.',
    ],
    [
      'Vendere fa male',
      'Ogni azione venduta costa una riga. Un presidente può svuotare la compagnia, vendere e rifilarla a un altro.',
    ],
    [
      'I treni durano poco',
      'Chi apre una fase con un acquisto può lasciare a piedi tutti i rivali. Prima di ogni decisione, conta i treni rimasti nel deposito.',
    ],
  ],
  market: [
    ['A destra', 'La compagnia paga un dividendo, anche minimo. In fondo alla riga, invece, sale.'],
    ['A sinistra', 'Trattiene, o non guadagna nulla. All’inizio della riga, invece, scende.'],
    ['In giù', 'Una riga per ogni azione venduta da un giocatore.'],
    ['In su', 'A fine round azionario tutte le sue azioni sono in mano ai giocatori.'],
  ],
  capital: [
    [
      'Capitalizzazione piena',
      `La banca versa alla compagnia ${us.shares} volte il prezzo di emissione in un colpo solo, anche se restano azioni invendute.`,
    ],
    [
      'Il float',
      `Ogni compagnia fa float quando il ${us.float} ha lasciato l’IPO. Opera dal round operativo seguente.`,
    ],
    [
      'Due prezzi',
      `L’IPO vende sempre al prezzo di emissione: ${us.pars}. Il mercato aperto compra e vende alla quotazione del momento.`,
    ],
    [
      'A chi va il dividendo',
      'A ogni azione spetta un decimo dei ricavi. Quelle nel mercato aperto pagano la compagnia; quelle nell’IPO, nessuno.',
    ],
  ],
  limits: [
    [
      'Limite di possesso',
      `Un giocatore può avere il ${holdingLimit} di una compagnia, o anche tutta finché la quotazione resta nella zona arancione o marrone.`,
    ],
    [
      'Limite di certificati',
      'Ogni privata e ogni certificato conta uno, anche quello del presidente. Non contano le azioni nelle zone gialla, arancione e marrone.',
    ],
    ['Il mercato aperto', `Accoglie al massimo il ${poolLimit} di una compagnia, e mai il certificato del presidente.`],
  ],
  endings: [
    [
      'La banca salta',
      'Si completa la serie di round operativi in corso. Se succede in un round azionario, si giocano quel round e tutta la serie seguente. Tutti vengono comunque pagati per intero.',
    ],
    [
      'Un presidente va in bancarotta',
      'La partita si ferma subito. Chi fallisce perde i contanti e conta solo ciò che non ha potuto vendere.',
    ],
    [
      'Il punteggio',
      'Soldi, azioni alla quotazione del momento e valore nominale delle private ancora aperte. Tesorerie e treni non valgono per nessuno.',
    ],
  ],
  trains: {
    '5': 'Il primo chiude tutte le private.',
    '6': 'Un’opzione ne aggiunge un altro.',
    D: `Fermate illimitate. ${us.tradeInPrice} dando in permuta un ${us.tradeIns}.`,
  },
  privates:
    'Una privata paga il proprietario all’inizio di ogni round operativo. Finché è di un giocatore, nessuno può costruire sui suoi esagoni. La compagnia che la compra ne ottiene reddito e abilità, e gli esagoni si liberano.',
  corporations: `Hanno tutte ${us.shares} azioni e le stesse regole. Cambiano la sede e il numero di stazioni. La sede è gratuita, la stazione seguente costa ${us.station(1)} e ogni altra ${us.station(2)}.`,
  mechanics: [
    [
      'Una borsa a due dimensioni',
      'I dividendi spostano la quotazione in orizzontale, le compravendite in verticale. La quotazione decide anche l’ordine operativo: una vendita può cambiare chi arriva prima a un treno.',
    ],
    [
      'La presidenza passa di mano',
      `Chi supera il presidente ne prende subito il posto, che lo voglia o no. Con il ${us.presidency} di una compagnia basta una vendita altrui per ritrovartela in mano.`,
    ],
    [
      'La partita accelera',
      `All’inizio ogni round azionario è seguito da un solo round operativo, alla fine da ${us.mostRounds}. Più si va avanti, più a lungo resti legato alle azioni che hai.`,
    ],
    [
      'Treni tra compagnie',
      'Le compagnie si vendono treni al prezzo che i presidenti concordano. Chi ne guida due può spostare i treni in un senso e i soldi nell’altro.',
    ],
    [
      'Risponde solo il presidente',
      'Se una compagnia non può pagarsi il treno che le serve, paga il presidente. Gli altri azionisti non devono mai nulla.',
    ],
    [
      'La corsa migliore è un obbligo',
      'Un presidente non può correre male per dispetto agli altri azionisti. Le rotte migliori te le trova Binario.',
    ],
  ],
  emergency: {
    heading: 'La vendita d’emergenza',
    lead: 'Una compagnia con una rotta e senza treni deve comprarne uno. Se non può pagarlo, i soldi si cercano in quest’ordine. Quasi tutti i 18xx successivi spiegano la propria regola per differenza da questa.',
    steps: [
      ['La tesoreria', 'Si svuota per prima.'],
      [
        'I soldi del presidente',
        'Se la tesoreria non arriva al treno più economico della banca, coprono il resto per quello, o per quello di un’altra compagnia a non più del prezzo stampato.',
      ],
      [
        'Le azioni del presidente',
        `Di qualunque compagnia, vendute alla quotazione del momento anche fuori dal round azionario, e non più del necessario. Il limite del ${poolLimit} nel mercato aperto resta valido, e la compagnia nei guai non può cambiare presidente. Si può vendere anche una privata, a un giocatore consenziente.`,
      ],
      [
        'La bancarotta',
        'Se nemmeno le azioni bastano, il presidente fallisce e la partita è finita. Nessuna compagnia chiude mai.',
      ],
    ],
  },
  comparisons: {
    printed: {
      heading: 'Il regolamento e 18xx.games',
      points: [
        [
          'Due modi di giocare',
          'Una nuova partita si gioca come da regolamento, ed è così che la insegna questa guida. Puoi invece scegliere di giocare come su 18xx.games, che è anche il modo delle partite importate: solo così una partita si può sempre esportare verso quel sito. Le differenze sono nove, da AP1 ad AP9 nell’elenco delle regole.',
        ],
        [
          'La contesa per una privata',
          'Da regolamento il turno gira in senso orario tra gli offerenti, e chi ha passato può rilanciare ancora. Su 18xx.games tocca sempre all’offerta più bassa, e chi passa è fuori.',
        ],
        [
          'Quando all’asta passano tutti',
          'Da regolamento si riprende da chi ha la priorità. Su 18xx.games dal giocatore seguente.',
        ],
        [
          'Private tra giocatori',
          'Da regolamento si vendono nel turno azionario di chi compra o di chi vende, BO compresa. Su 18xx.games solo in quello di chi compra, e mai la BO.',
        ],
        [
          'Il treno obbligatorio',
          'Da regolamento il presidente può vendere una privata a un altro giocatore, ma aggiunge soldi solo se la tesoreria non arriva al treno più economico della banca. Su 18xx.games si vendono solo azioni, e il presidente può sempre contribuire al treno di un’altra compagnia.',
        ],
        ['Gli scarti', 'Da regolamento scarta per prima la quotazione più alta. Su 18xx.games l’ordine è libero.'],
        [
          'Lo scambio della MH',
          'Da regolamento nel turno azionario del proprietario, o tra due turni. Su 18xx.games in ogni momento.',
        ],
      ],
    },
    ancestor: {
      heading: 'Il 1830 e il 1829',
      points: [
        [
          'Un perfezionamento',
          'Francis Tresham pubblicò il 1829 nel 1974 e il 1830 dodici anni più tardi. Il secondo non creò il genere: alleggerì il primo e gli diede la forma che dura ancora.',
        ],
        [
          'Una sola mappa',
          `Il 1829 si gioca tra Inghilterra meridionale e Galles, con una versione a parte per il nord. Il 1830 ha una mappa sola, da ${us.fewest} a ${us.most} giocatori.`,
        ],
        [
          'Un solo regolamento',
          'Il 1829 accompagna i principianti con tre livelli: semplice, intermedio e completo. Il 1830 ne ha uno e basta.',
        ],
        [
          'Niente ricognitori',
          'Nel 1829 un ricognitore percorre la mappa, e si costruisce dove è appena passato. Nel 1830 costruisci ovunque arrivi la tua linea, come in quasi tutti i giochi venuti dopo.',
        ],
        [
          'Altri treni',
          'Nel 1829 i treni sono 2, 3, 4, 5 e 7. Nel 1830 gli ultimi sono il 6 e il Diesel, e la ruggine arriva prima: con il primo 4, il primo 6 e il primo Diesel.',
        ],
        [
          'Le azioni a buon mercato',
          'Nel 1829 non pesano sul limite di certificati le azioni sotto le 30 sterline. Il 1830 usa invece una regione della borsa, la zona gialla.',
        ],
      ],
    },
    reference: {
      heading: 'Perché il 1830 è il riferimento',
      points: [
        [
          'Ha fissato il modello',
          'Da quando Avalon Hill lo pubblicò nel 1986, giochi come 1817, 1846, 1822 e 18Chesapeake si insegnano elencando in che cosa se ne allontanano.',
        ],
        [
          'Una mappa stretta',
          `Tra Chicago, Boston e New York, ${us.majors} ferrovie si contendono le stesse poche città, in una partita che sta in una lunga serata.`,
        ],
        [
          'Private e compagnie',
          `${us.privates} piccole società danno le prime entrate. Le compagnie hanno ${us.shares} azioni ciascuna e si fondano con un certificato doppio.`,
        ],
        [
          'Due tipi di round',
          `Nel round azionario trattano i giocatori; poi, per un massimo di ${us.mostRounds} round operativi, le compagnie costruiscono, incassano e comprano. Quasi ogni 18xx conserva questo ritmo.`,
        ],
        [
          'Una quotazione che ricorda',
          'Distribuire la alza, risparmiare per i treni la abbassa: ogni scelta del presidente si legge nel patrimonio di qualcuno.',
        ],
        [
          'La ruggine',
          'I treni nuovi distruggono i vecchi. O la compagnia rinnova la flotta o smette di guadagnare, e il ritmo lo decidono i giocatori.',
        ],
        [
          'Proprietà condivisa',
          `Con un limite di possesso del ${holdingLimit}, una buona compagnia arricchisce sempre anche i rivali.`,
        ],
        [
          'La responsabilità',
          'Il presidente risponde del treno della compagnia con il proprio patrimonio. Il controllo è insieme un premio e un rischio.',
        ],
        ['Una fine chiara', 'La banca si svuota o qualcuno fallisce, e si conta soltanto la ricchezza personale.'],
        [
          'Una base su cui costruire',
          'Prestiti, vendite allo scoperto, fusioni, altre mappe e altre borse: tutto si legge come qualcosa in più o in meno rispetto a queste regole.',
        ],
      ],
    },
  },
});
