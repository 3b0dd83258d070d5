import type { Point } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export const walkthrough = ({ money: yen, us }: Figures): Point[] => [
  [
    'Fondare una compagnia',
    `È la partita per principianti, e seguiamo G1. Dei suoi ${us.cashOfFour} ha pagato ${yen(60)} per la privata che gli è toccata, la SMR. Ora fonda la IR: sceglie un prezzo di emissione di ${yen(70)} e paga il doppio per il certificato del presidente, che vale due azioni.`,
  ],
  [
    'Un’azione a turno',
    'G2 fonda la SR e G3 la KO, mentre G4 si limita a investire. In un turno si fa un solo acquisto, quindi a G1 servono altri due turni per arrivare a quattro azioni.',
  ],
  [
    'Il float della IR',
    `Con la quinta azione di G1 è venduto il ${us.float}, e la IR fa float. La banca le versa dieci volte il prezzo di emissione, ${yen(700)}. Sono soldi della IR: G1 decide come spenderli, ma in tasca ha solo ${yen(10)}.`,
  ],
  [
    'Comincia il round operativo',
    `Gli altri comprano finché nessuno può più permetterselo, e il round azionario finisce. La SMR dà a G1 ${yen(20)}, e ogni compagnia mette una stazione nella sua sede. Quella della IR è Matsuyama.`,
  ],
  [
    'Parte la più quotata',
    'Le azioni della KO sono le più care, quindi gioca per prima: piazza una tessera e compra due treni.',
  ],
  [
    'La prima tessera',
    `La IR piazza una città sulla sua sede, con binari verso l’area rossa di Imabari e verso Saijou. Non ha ancora treni e non incassa nulla, così la quotazione va a sinistra, a ${yen(65)}.`,
  ],
  [
    'Due treni 2',
    `I treni si comprano a fine turno. La IR prende due treni 2 a ${us.train('2')} l’uno. Il numero dice quante fermate può fare un treno.`,
  ],
  [
    'Un altro round azionario',
    'La SR compra gli ultimi treni 2, e segue un round azionario. G1 non può permettersi un’azione e non vuole vendere, quindi passa. Poi la SMR paga di nuovo.',
  ],
  [
    'Saijou',
    'Dopo il turno della KO, la IR piazza la sua unica tessera a Saijou. La collega a Matsuyama e apre una seconda linea per Imabari.',
  ],
  [
    'Una stazione',
    `Ogni rotta deve toccare una stazione della compagnia. La IR ne paga una ${us.station(1)} a Saijou, così un treno può partire da lì. Ora nessun treno rivale può attraversare Saijou.`,
  ],
  [
    'Due treni, due rotte',
    `Un treno corre da Matsuyama a Imabari e l’altro da Saijou a Imabari, per ${yen(50)} ciascuno. Possono avere in comune una fermata, ma nessun binario.`,
  ],
  [
    'Un dividendo',
    `La IR distribuisce i suoi ${yen(100)}. Ogni azione riceve ${yen(10)}, quindi G1 ne incassa ${yen(50)}, e la quotazione torna a destra, a ${yen(70)}. È con questi due guadagni che ci si arricchisce.`,
  ],
  [
    'Il primo treno 3',
    `La IR compra un treno 3 per ${us.train('3')}. Comincia così la fase 3, in cui le tessere si possono migliorare al verde.`,
  ],
  [
    'E adesso?',
    `La IR tiene i suoi ultimi ${yen(320)}, e fa bene: il primo treno 4 farà arrugginire entrambi i suoi treni 2, e costa ${us.train('4')}. Ora ne sai abbastanza per una prima partita con l’allenatore.`,
  ],
];
