import type { Worded } from '../../../guide/text/shape.ts';
import type { classicPage as english } from './page-en.ts';

export const classicPage: Worded<typeof english> = ({ us, holdingLimit, poolLimit }) => ({
  lead: 'Tu sei un investitore, non una ferrovia. Compri azioni, e chi ne ha di più guida la compagnia da presidente. I suoi soldi e i tuoi restano sempre separati, e contano solo i tuoi: vince il giocatore più ricco.',
  loop: {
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
  ],
  flows: {
    buying: 'Le private all’asta e tutte le azioni, che vengano dall’IPO o dal mercato aperto.',
    capital: `${us.shares} volte il prezzo di emissione, una volta sola, al float. Poi i ricavi trattenuti e i dividendi delle azioni nel mercato aperto.`,
    income: 'I dividendi, il reddito delle private e il prezzo delle azioni vendute.',
    building: 'Treni, terreno e stazioni.',
    private: 'La privata di un giocatore, dalla metà al doppio del valore nominale.',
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
  privates:
    'Una privata paga il proprietario all’inizio di ogni round operativo. Finché è di un giocatore, nessuno può costruire sui suoi esagoni. La compagnia che la compra ne ottiene reddito e abilità, e gli esagoni si liberano.',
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
  ],
  emergency: {
    heading: 'La vendita d’emergenza',
    lead: 'Una compagnia con una rotta e senza treni deve comprarne uno. Se non può pagarlo, i soldi si cercano in quest’ordine.',
    steps: [
      ['La tesoreria', 'Si svuota per prima.'],
      [
        'I soldi del presidente',
        'Coprono il resto per il treno più economico della banca, o per quello di un’altra compagnia a non più del prezzo stampato.',
      ],
      [
        'Le azioni del presidente',
        `Di qualunque compagnia, vendute alla quotazione del momento e non più del necessario. Il limite del ${poolLimit} nel mercato aperto resta valido, e la compagnia nei guai non può cambiare presidente.`,
      ],
      ['La bancarotta', 'Se non bastano nemmeno le azioni, il presidente è in bancarotta e la partita finisce.'],
    ],
  },
});
