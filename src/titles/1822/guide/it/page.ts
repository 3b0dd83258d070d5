import { page1822 } from '../../../../families/1822/guide/page-it.ts';
import type { Worded } from '../../../../guide/text/shape.ts';
import type { page as english } from '../en/page.ts';

export const page: Worded<typeof english> = (figures) => {
  const [{ box }, family] = [figures, page1822(figures)];
  return {
    tagline:
      'Il capostipite della famiglia: le ferrovie della Gran Bretagna, da una folla di piccole compagnie alle grandi linee che partono da Londra.',
    lead: 'Se conosci il 1822CA conosci già i round: le stesse caselle d’asta, minor, concessioni e treni. Cambia il territorio. È piccolo e affollato, a Londra si incontrano sei linee, oltre la Manica c’è la Francia, e la borsa è una griglia in cui ogni vendita fa male.',
    next: [
      {
        title: '1822CA',
        why: 'Lo stesso sistema su un continente, con più private, grano da trasportare e città che si fondono.',
      },
      { title: '1830', why: 'La vecchia scuola: meno compagnie, una borsa più tagliente e la bancarotta.' },
    ],
    ...family.sections,
    loop: {
      ...family.loop,
      setup: [
        'La mappa è la Gran Bretagna, dalle Highlands alla Cornovaglia e alla Manica.',
        `La banca parte con ${box.bank}. In quattro si ricevono ${box.cashOfFour} ciascuno; in ${box.fewest}, ${box.cashOfFewest}; in ${box.most}, ${box.cashOfMost}.`,
        'Si mescolano tre pile scoperte. In cima alle minor va la M24, alle concessioni quella della LNWR, alle private la P1.',
        `Nelle caselle d’asta entrano ${box.minorBoxes} minor, ${box.concessionBoxes} concessioni e ${box.privateBoxes} private; in quattro, ognuno ha ${box.tokensOfFour} gettoni d’offerta.`,
      ],
      end: [
        'Se la banca si svuota, si completa la serie di round operativi, senza aggiungerne.',
        `Una quotazione di ${box.endPrice} chiude la partita dopo quel round operativo.`,
        'Se nel primo round azionario nessuno fa offerte, la partita finisce lì.',
        'Somma soldi, azioni e minor, e togli i debiti: vince il totale più alto.',
      ],
    },
    elements: [
      [
        'I giocatori',
        'Soldi, gettoni d’offerta, concessioni, minor e azioni delle major.',
        `Alcune delle ${box.privates} private, prive di valore nominale ma con una rendita o un potere: treni, posta, binari meno cari, una stazione nella Manica.`,
        `Prestiti d’emergenza, con interessi del ${box.interest}.`,
      ],
      family.points.minors,
      [
        'Le major',
        `Sono ${box.majors}, e quattro hanno sede a Londra. La LNWR ha fin dall’inizio una stazione a Manchester, la sua destinazione.`,
        `Si fondano con una concessione nelle fasi da 2 a 4, poi vendendone il ${box.float}.`,
        'Assorbono le minor, con cassa, treni e stazione.',
      ],
      ['La banca', `${box.bank}, in sterline.`, 'Vende i treni, e paga tutti gli incassi e le rendite.'],
      [
        'La mappa',
        'Londra è fatta di sei città separate in un solo esagono.',
        'Colline, montagne, fiumi ed estuari rendono cari i binari.',
        'In Francia si arriva solo attraverso la Manica.',
      ],
    ],
    phases: { ...family.phases, '3': 'Le compagnie possono vendersi treni. Si può aprire la Manica.' },
    morals: [
      [
        'Tutte le strade portano a Londra',
        'Le sue città sono le più ricche della mappa, ma ognuna ha un solo posto, e tutti e sei sono prenotati. Per gli altri, la via d’ingresso sono le minor 14, 15 e 16.',
      ],
      family.points.clock,
      family.points.shortLived,
    ],
    market: [
      [
        'A destra',
        'Una minor incassa qualcosa. Una major distribuisce almeno la propria quotazione, e con il doppio avanza di due caselle. In fondo a una riga il segnalino sale.',
      ],
      ['A sinistra', 'La compagnia non distribuisce nulla. All’inizio di una riga il segnalino scende.'],
      ['In basso', 'Una riga per ogni azione venduta o emessa, chiunque venda e con qualsiasi numero di giocatori.'],
      [
        'In alto',
        'Una major è venduta del tutto a fine round azionario. Se sopra non c’è una casella, scende a destra, sulla stessa quotazione.',
      ],
    ],
    endings: [
      [
        'La banca salta',
        'In un round operativo, si completa la serie. In un round azionario, segue un solo round operativo.',
      ],
      [
        `Una quotazione tocca ${box.endPrice}`,
        `La partita termina dopo quel round operativo, o dopo il successivo se accade in un round azionario. Negli scenari bastano ${box.regionalEnd}. Vale la condizione che scatta per prima.`,
      ],
      family.points.noBids,
      family.points.score,
    ],
    trains: {
      ...family.trains,
      'P+': 'La carrozza Pullman fa fermare un altro treno in quanti paesi vuole. Dalla P13 o dalla P14; può usarla anche una minor.',
    },
    corporations: `Ogni major ha ${box.shares} azioni, una concessione, una sede e una destinazione. Le minor da 25 a 30 giocano solo nel 1822+, e alcune nello scenario del nord.`,
    mechanics: [
      family.points.bidding,
      family.points.conversion,
      family.points.destinations,
      [
        'Assorbire una minor',
        `Una major che raggiunge la stazione di una minor può comprarla al doppio della quotazione, in contanti e con un massimo di due azioni, e ne eredita tutto. Nessuna delle due dev’essere al suo primo round operativo. Dalla fase 5 una minor in una casella d’asta costa ${box.boxPrice}.`,
      ],
      [
        'Londra',
        `Ognuna delle sue sei città ha la propria linea, e una rotta ne visita una sola. Ogni tessera lì costa ${box.london}. La prima tessera su un esagono confinante richiede il consenso di chi controlla la compagnia di quella città; se non c’è nessuno, deve portare a Londra.`,
      ],
      [
        'La Manica e la Francia',
        `Ogni tessera della Manica costa ${box.channel}. Una rotta che la attraversa deve finire in Francia, e le due contano come una sola fermata. Una stazione lì, gratuita per la SECR, chiude fuori i rivali fino alla tessera successiva.`,
      ],
      [
        'Combinare le private',
        'P2, P8, P10, P11 e P12 cambiano ciascuna una tessera, e più d’una può cambiare la stessa: una tessera in più che elimina un paese in collina, gratis. La P8 non va mai con la P10 né con la P11.',
      ],
      [
        '1822+',
        'Questa opzione aggiunge sei minor e le private da P19 a P21. Ogni casella delle private ha allora la sua pila (treni, binari, tutto il resto), e tre private escono dal gioco senza essere viste.',
      ],
    ],
    comparisons: {
      comparison: {
        heading: 'Il 1822 e il 1822CA',
        points: [
          [
            'La borsa',
            'Quella canadese è una riga sola, dove fa davvero danno solo la vendita del direttore. Qui è una griglia: ogni azione venduta costa una riga, e una major si può vendere più volte in un turno.',
          ],
          [
            'Meno protagonisti',
            `${box.minors} minor e ${box.privates} private, contro 30 e 30. Non ci sono il grano, la segheria e la posta piccola.`,
          ],
          [
            'Città che non si fondono',
            'Le grandi città canadesi si uniscono a ogni miglioria. Le sei di Londra restano separate fino alla fine.',
          ],
          [
            'Niente tessera bonus',
            'Qui assorbire una minor non dà una tessera. In cambio, quella di una privata occupa una sola delle pose del turno, non tutte.',
          ],
          ['La carrozza Pullman', 'Aggiunge quanti paesi si vuole, e può averla anche una minor.'],
          [
            'Il paradiso fiscale',
            'Compra una sola azione in tutta la partita, a meno che un’opzione lo faccia funzionare come in Canada.',
          ],
          ['Un finale più rapido', 'La banca che salta non aggiunge un round operativo.'],
        ],
      },
    },
  };
};
