import { page1822 } from '../../../../families/1822/guide/page-it.ts';
import type { page as english } from '../en/page.ts';
import type { Worded } from '../../../../guide/text/shape.ts';

export const page: Worded<typeof english> = (figures) => {
  const [{ ca }, family] = [figures, page1822(figures)];
  return {
    tagline:
      'Il sistema del 1822 da un oceano all’altro: il più vasto e lungo della sua famiglia, con un’asta in ogni round azionario.',
    lead: 'Si comincia in piccolo. Ti aggiudichi una minor, ne costruisci la prima linea e vivi di metà dei suoi incassi. Poi fondi una major, le fai assorbire le tue minor e la spingi attraverso il continente. Alla fine conta solo il tuo patrimonio.',
    next: [
      { title: '1822', why: 'Il gioco da cui deriva, su una mappa affollata dove ogni linea porta a Londra.' },
      { title: '1830', why: 'L’indole opposta: la borsa è un’arma, e un presidente può andare in bancarotta.' },
    ],
    ...family.sections,
    loop: {
      ...family.loop,
      setup: [
        'La mappa è il Canada intero, dalla costa pacifica fino a Halifax.',
        `La banca parte con ${ca.bank}. In quattro si ricevono ${ca.cashOfFour} ciascuno; in ${ca.fewest}, ${ca.cashOfFewest}; in ${ca.most}, ${ca.cashOfMost}.`,
        'Si mescolano tre pile scoperte. In cima alle minor va la M6, alle concessioni quella della CPR, alle private la P1.',
        `Nelle caselle d’asta entrano ${ca.minorBoxes} minor, ${ca.concessionBoxes} concessioni e ${ca.privateBoxes} private.`,
        `Ognuno prende i suoi gettoni d’offerta, ${ca.tokensOfFour} se si è in quattro. Il primo ordine di turno si sorteggia.`,
      ],
      end: [
        'Se la banca si svuota, si completa la serie di round operativi, con un round in più.',
        `Una quotazione di ${ca.endPrice} chiude la partita dopo quel round operativo.`,
        'Se nel primo round azionario nessuno fa offerte, la partita finisce lì.',
        'Somma soldi, azioni e minor, e togli i debiti: vince il totale più alto.',
      ],
    },
    elements: [
      [
        'I giocatori',
        'Soldi e gettoni d’offerta.',
        'Concessioni, minor e azioni delle major.',
        `Alcune delle ${ca.privates} private, prive di valore nominale ma con una rendita o un potere: treni, posta, grano, passi di montagna.`,
        `Prestiti d’emergenza, con interessi del ${ca.interest}.`,
      ],
      family.points.minors,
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
    phases: {
      ...family.phases,
      '3': 'Le compagnie possono vendersi treni. Apre la Detroit–Duluth.',
    },
    morals: [
      [
        'Un 1822 grande un continente',
        'Aste, minor e concessioni sono quelle del 1822. Le distanze e il grano delle praterie sono tutti canadesi.',
      ],
      family.points.clock,
      family.points.shortLived,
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
    endings: [
      [
        'La banca salta',
        'In un round operativo, si completa la serie e le si aggiunge un round. In un round azionario, segue un solo round operativo.',
      ],
      [
        `Una quotazione tocca ${ca.endPrice}`,
        'La partita termina dopo quel round operativo. Se accade a fine round azionario, segue un round operativo. Vale la condizione che scatta per prima.',
      ],
      family.points.noBids,
      family.points.score,
    ],
    trains: {
      ...family.trains,
      '3': 'Il primo apre la Detroit–Duluth.',
      P: 'La carrozza Pullman fa fermare un altro treno in più paesi. Dalla P5 o dalla P6.',
      G: 'Con il treno del grano, un altro treno attraversa gli elevatori senza contarli. Dalla P26 o dalla P27.',
    },
    corporations: `Ogni major ha ${ca.shares} azioni, una concessione, una sede e una destinazione. Le minor sono sparse dall’Atlantico al Pacifico, e ognuna può finire dentro una major.`,
    mechanics: [
      family.points.bidding,
      family.points.conversion,
      family.points.destinations,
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
  };
};
