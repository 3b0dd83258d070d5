import { classicPage } from '../../../../families/classic/guide/page-it.ts';
import type { page as english } from '../en/page.ts';
import type { Worded } from '../../../../guide/text/shape.ts';

export const page: Worded<typeof english> = (figures) => {
  const { us, holdingLimit, poolLimit } = figures;
  const shared = classicPage(figures);
  return {
    ...shared,
    tagline:
      'Il classico con cui si misura ogni 18xx: il nord-est americano, una borsa spietata, treni che arrugginiscono e la bancarotta.',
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
      ...shared.loop,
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
    },
    elements: [
      ...shared.elements,
      [
        'La mappa',
        'Gli Stati Uniti nordorientali e un lembo di Canada.',
        `Il terreno si paga: ${us.terrain('I17')} l’acqua, ${us.terrain('G13')} la montagna.`,
        'Le aree esterne rendono il valore basso fino alla fase 4 e quello alto dalla 5.',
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
      [
        'Il mercato aperto',
        `Accoglie al massimo il ${poolLimit} di una compagnia, e mai il certificato del presidente.`,
      ],
    ],
    trains: {
      '5': 'Il primo chiude tutte le private.',
      '6': 'Un’opzione ne aggiunge un altro.',
      D: `Fermate illimitate. ${us.tradeInPrice} dando in permuta un ${us.tradeIns}.`,
    },
    corporations: `Hanno tutte ${us.shares} azioni e le stesse regole. Cambiano la sede e il numero di stazioni. La sede è gratuita, la stazione seguente costa ${us.station(1)} e ogni altra ${us.station(2)}.`,
    mechanics: [
      ...shared.mechanics,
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
  };
};
