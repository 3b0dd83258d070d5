import type { FlowId } from '../../../../families/classic/guide/flows.ts';
import { classicPage } from '../../../../families/classic/guide/page-it.ts';
import type { GuideText } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export function page(figures: Figures): GuideText<FlowId> {
  const { us, holdingLimit, poolLimit, lateFerry } = figures;
  const classic = classicPage(figures);
  const [players, corporations, bank] = classic.elements;
  const [treasury, , , bankruptcy] = classic.emergency.steps;
  return {
    ...classic,
    tagline:
      'Il gioco con cui si insegna nei circoli: le regole del 1830 sulla piccola isola giapponese di Shikoku, con meno trappole e una fine più vicina.',
    next: [
      {
        title: '18Chesapeake',
        why: 'Altrettanto gentile, ma i treni lasciano il deposito da soli, e così impari a guardare l’orologio.',
      },
      {
        title: '1830',
        why: 'Ne conosci già quasi ogni regola. Aggiunge una mappa più grande e una borsa molto più dura.',
      },
    ],
    loop: {
      ...classic.loop,
      setup: [
        `Da ${us.fewest} a ${us.most} giocatori ricevono ${us.cashOfFour} a testa, o ${us.cashOfMost} in cinque o sei.`,
        `La banca parte con ${us.bank}.`,
        `Vanno all’asta fino a ${us.privates} private. Nella partita per principianti, invece, ognuno ne riceve una a caso.`,
        `${us.majors} compagnie aspettano un fondatore, ognuna con la sua sede.`,
      ],
      stock: [
        'Nel tuo turno compri al massimo un certificato. Puoi vendere prima o dopo, ma non in entrambi i momenti, e mai nel primo round.',
        `Chi compra un certificato del presidente fissa il prezzo di emissione, da ${us.lowestPar} a ${us.highestPar}.`,
        'Ogni compagnia si vende in un solo blocco a turno, e scende di una riga per azione.',
        `Con il ${us.float} venduto una compagnia fa float, e riceve ${us.shares} volte il prezzo di emissione.`,
        'Quando tutti passano di fila il round finisce, e le compagnie esaurite salgono.',
      ],
    },
    elements: [
      players,
      corporations,
      bank,
      [
        'Le private',
        'Una rendita fissa in ogni round operativo.',
        'Alcune danno una tessera, un’azione o le montagne gratis.',
        'Il primo treno 5 le chiude tutte, tranne la UTF di un giocatore.',
      ],
      [
        'La mappa',
        'Shikoku: città lungo la costa, e montagne nel mezzo.',
        `Montagne e fiumi costano ${us.terrain('E4')}.`,
        'Le tre aree esterne pagano di più dalla fase 5, e più di tutto a un Diesel.',
      ],
    ],
    phases: {
      ...classic.phases,
      '5': 'Le private chiudono, tranne la UTF di un giocatore. Le aree esterne pagano di più.',
    },
    limits: [
      [
        'Limite di possesso',
        `Puoi avere il ${holdingLimit} di una compagnia, e di più solo finché è quotata in zona arancione.`,
      ],
      [
        'Limite di certificati',
        'Private e certificati azionari contano uno ciascuno, a meno che la quotazione sia in zona gialla o arancione.',
      ],
      ['Il mercato aperto', `Non vi si può vendere più del ${poolLimit} di una compagnia.`],
    ],
    trains: {
      '5': 'Il primo chiude le private.',
      D: `Fermate illimitate, e un valore tutto suo nelle aree esterne. ${us.tradeInPrice} con un ${us.tradeIns} in permuta.`,
    },
    privates: `Una privata paga il proprietario all’inizio di ogni round operativo. MF e DR servono a un giocatore, la SMR a una compagnia, la ER nel passare dall’uno all’altra. La UTF conviene tenerla: finisce per pagare ${lateFerry}. La partita per principianti ha altri prezzi, e nessuna abilità.`,
    corporations: `Cambiano solo la sede e le stazioni, che dopo la prima costano ${us.station(1)} l’una. Quelle della costa nord incassano prima; la KU, a sud, ha solo la stazione della sede.`,
    emergency: {
      ...classic.emergency,
      steps: [
        treasury,
        [
          'I soldi del presidente',
          'Servono solo per il treno meno caro della banca, mai per quello di un’altra compagnia.',
        ],
        [
          'Le azioni del presidente',
          'Un solo blocco per compagnia, e non più del necessario. Nessuna presidenza può passare di mano, e il treno va poi comprato dalla banca.',
        ],
        bankruptcy,
      ],
    },
    comparisons: {
      differences: {
        heading: '1889 e 1830',
        points: [
          [
            'Un gioco più piccolo',
            `Le compagnie sono ${us.majors}, un terzo della mappa è montagna, e una banca di ${us.bank} si svuota prima.`,
          ],
          [
            'Un float più facile',
            `Basta il ${us.float}, mentre il 1830 chiede un’azione in più. Quasi tutti possono avviare una compagnia da soli.`,
          ],
          [
            'Una borsa più calma',
            'Non puoi vendere, comprare e rivendere nello stesso turno. Non c’è zona marrone, e le private non si scambiano tra giocatori.',
          ],
          [
            'Le migliorie devono servire',
            'Un binario semplice si migliora solo se la compagnia raggiunge la linea nuova, quindi è più difficile costruire per dispetto.',
          ],
          [
            'Prima le sedi',
            'Le nuove compagnie piazzano la sede all’apertura del round operativo, non nel proprio turno.',
          ],
          ['I Diesel rendono di più', 'Ogni area esterna ha un terzo valore, che spetta solo a un Diesel.'],
          [
            'Un’emergenza più severa',
            'Il presidente non può pagare il treno di un amico, né liberarsi di una presidenza per trovare i soldi.',
          ],
          ['Qualsiasi corsa legale', 'La corsa migliore è obbligatoria solo se scegli quell’opzione.'],
        ],
      },
      beginner: {
        heading: 'La partita per principianti',
        points: [
          [
            'Niente asta',
            'Nessuno deve valutare una privata prima di conoscere il gioco. Ognuno ne riceve una a caso, e la paga.',
          ],
          [
            'Niente abilità',
            'Le private si limitano a pagare, fino al primo treno 5. Non bloccano nulla, e nessuna compagnia le compra.',
          ],
          ['Più binari', 'Con sette tessere in più capita più di rado che manchi quella che ti serve.'],
        ],
      },
    },
  };
}
