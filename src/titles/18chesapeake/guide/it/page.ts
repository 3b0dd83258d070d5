import { classicPage } from '../../../../families/classic/guide/page-it.ts';
import type { Worded } from '../../../../guide/text/shape.ts';
import type { page as english } from '../en/page.ts';

export const page: Worded<typeof english> = (figures) => {
  const { us, exported, holdingLimit, largePresidency, poolLimit, raise } = figures;
  const shared = classicPage(figures);
  return {
    ...shared,
    tagline:
      'Un 1830 più mite e più breve attorno alla baia di Chesapeake: binari per tutti, una borsa più dolce, e treni che avanzano anche se nessuno compra.',
    next: [
      {
        title: '1830',
        why: 'Ormai ne conosci quasi tutte le regole. I binari scarseggiano, la borsa è più crudele e le private contano di più.',
      },
      {
        title: '1822',
        why: 'Per cambiare: le compagnie si vincono all’asta per tutta la partita, e crescono fondendosi.',
      },
    ],
    loop: {
      ...shared.loop,
      setup: [
        `Da ${us.fewest} a ${us.most} giocatori si spartiscono ${us.allCash}: in quattro, ${us.cashOfFour} ciascuno.`,
        `La banca parte con ${us.bank}, un terzo in meno che nel 1830.`,
        `Si estrae una delle ${us.majors} compagnie. La sua presidenza va con la privata CV.`,
        `Le ${us.privates} private vanno all’asta, con offerte di ${raise} in ${raise}.`,
      ],
      stock: [
        'Nel tuo turno vendi ciò che vuoi e poi compri al massimo un certificato, che conclude il turno. Nel primo round non si vende.',
        `Il certificato del presidente si compra fissando il prezzo di emissione: ${us.pars}.`,
        'La quotazione perde una riga per ogni azione venduta.',
        `Venduto il ${us.float}, la compagnia fa float e incassa ${us.shares} volte il prezzo di emissione.`,
        'Il round si chiude quando tutti passano uno dopo l’altro. Allora sale chi è venduta del tutto.',
      ],
      operating: [
        `Dopo l’ultimo round di ogni serie, il prossimo treno viene esportato se è un ${exported}.`,
        ...shared.loop.operating,
      ],
    },
    elements: [
      ...shared.elements,
      [
        'La mappa',
        'Da Pittsburgh a New York, e a sud fino a Norfolk.',
        `Il terreno si paga: ${us.terrain('G3')} l’acqua, ${us.terrain('D4')} la montagna.`,
        'Gli esagoni rossi hanno quattro valori, uno per colore di tessera.',
      ],
    ],
    phases: {
      '2': 'La partita comincia qui.',
      '3': 'Le compagnie possono comprare le private. Gli esagoni rossi rendono il valore verde.',
      '4': 'Gli ultimi treni a essere esportati.',
      '5': 'Le private chiudono. Gli esagoni rossi rendono il valore marrone.',
      '6': 'I Diesel entrano in vendita.',
      D: `Tessere grigie, e valore grigio degli esagoni rossi. Con una permuta un Diesel costa ${us.tradeInPrice}.`,
    },
    limits: [
      [
        'Limite di possesso',
        `Un giocatore può avere il ${holdingLimit} di una compagnia, qualunque sia la quotazione.`,
      ],
      [
        'Limite di certificati',
        'Ogni privata e ogni certificato conta uno, anche quello del presidente. Non contano le azioni nella zona gialla.',
      ],
      [
        'Il mercato aperto',
        `Le vendite possono riempirlo fino al ${poolLimit} di una compagnia. Non accoglie mai il certificato del presidente.`,
      ],
    ],
    trains: {
      '4': 'Il primo fa arrugginire i treni 2, anche se viene esportato.',
      '5': 'Il primo chiude tutte le private. Da qui in poi non si esporta più.',
      D: `Fermate illimitate. ${us.tradeInPrice} dando in permuta un ${us.tradeIns}.`,
    },
    corporations: `Hanno tutte ${us.shares} azioni. Cambiano la sede e il numero di stazioni. La sede è gratuita, e le stazioni seguenti costano ${us.station(1)}, ${us.station(2)} e ${us.station(3)}.`,
    mechanics: [
      [
        'I treni vengono esportati',
        `Dopo ogni serie di round operativi il prossimo treno del deposito esce dal gioco, se è un ${exported}. Contalo tra i treni che separano i tuoi dalla ruggine.`,
      ],
      [
        'Due tessere unite',
        'La C-P e la B&S danno alla loro compagnia due tessere gratuite oltre a quella normale: una scorciatoia per Filadelfia o per Baltimora.',
      ],
      [
        'Città che si fondono',
        'Baltimora e Filadelfia cominciano con due città ciascuna. Sulla tessera marrone diventano una sola, e linee prima separate si incontrano.',
      ],
      ...shared.mechanics,
    ],
    comparisons: {
      differences: {
        heading: '18Chesapeake e il 1830',
        points: [
          [
            'Una partita più breve',
            `La banca ha ${us.bank}, e le esportazioni fanno avanzare i treni quando nessuno vuole comprare.`,
          ],
          [
            'Un’asta più morbida',
            'Un’offerta impegna i tuoi soldi solo finché è in testa. Se tutti passano dopo la vendita della D&R, viene anche esportato un treno.',
          ],
          [
            'Prima vendi, poi compri',
            'Un acquisto conclude il turno: non puoi comprare un’azione e rivenderla subito per abbassarne la quotazione. I giocatori non si scambiano private.',
          ],
          [
            'Una borsa più dolce',
            'Ci sono tre prezzi di emissione e la sola zona gialla, e nessuna quotazione scende di molto.',
          ],
          [
            'Binari per tutti',
            'Le tessere 7, 8 e 9 non finiscono mai. L’upgrade di un binario semplice deve aggiungere un tratto che la compagnia può usare.',
          ],
          [
            'Diesel meno cari',
            `Uno costa ${us.train('D')}, oppure ${us.tradeInPrice} con una permuta, e così meno presidenti vanno in bancarotta.`,
          ],
        ],
      },
      'two-players': {
        heading: 'La partita in due',
        points: [
          [
            'Presidenze più grandi',
            `Un certificato del presidente vale il ${largePresidency}, e costa il triplo del prezzo di emissione. Solo quello che arriva con la CV resta del ${us.presidency}.`,
          ],
          [
            'Niente IPO dopo il float',
            'Le azioni invendute passano al mercato aperto. Lì costano la quotazione del momento, e i loro dividendi vanno alla compagnia.',
          ],
          [
            'Azioni che escono dal gioco',
            'Quando compri dal mercato aperto un’azione di una compagnia del rivale, prima ne viene tolta un’altra. Se ne resta una sola, viene tolta quella e tu non ricevi nulla.',
          ],
        ],
      },
    },
  };
};
