import type { Point } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export const walkthrough = ({ money: $, box }: Figures): Point[] => [
  [
    'Le caselle d’asta',
    `Quattro giocatori partono con ${box.cashOfFour} ciascuno, e noi seguiamo G1. Comunque si mescoli, nelle prime caselle ci sono la M24, la concessione della LNWR e la P1.`,
  ],
  [
    'Una minor e una concessione',
    `G1 offre ${box.price('M24')} per la M24 e ${$(120)} per la concessione. Nessuno rilancia, e G1 paga quando tutti hanno passato. La concessione rende subito i primi ${box.income('C1')}.`,
  ],
  [
    'Swansea',
    `La M24 compra un treno L per ${box.train('L')}. Non le servono tessere: nella sua sede sono stampati una città e un paese, che insieme valgono ${$(30)}. Metà va a G1, e la quotazione va a destra, a ${$(60)}.`,
  ],
  [
    'La fase 2',
    `Altri due round portano la tesoreria a ${$(85)}. La M24 paga ${box.conversion} per convertire il suo L, e comincia la fase 2.`,
  ],
  [
    'Nasce la LNWR',
    `G1 converte la concessione a un prezzo di emissione di ${$(100)}. Il primo certificato della LNWR è un’azione sola, e lo paga tutto la banca. G1 compra poi una seconda azione, e in tesoreria ci sono ${$(200)}.`,
  ],
  [
    'Fuori da Londra',
    `La LNWR piazza la sede a Londra e il segnalino di destinazione a Manchester. L’accesso alla sua città è suo, e non le serve alcun consenso per costruire a Hertford. Senza treni non incassa nulla e va a sinistra; poi compra un treno 2 per ${box.train('2')}.`,
  ],
  [
    'La prima tessera di Londra',
    `Con ${box.london} la LNWR piazza la Londra gialla, che raddoppia il valore di tutte e sei le città. Corre fino a Hertford per ${$(50)} e distribuisce. È meno della quotazione, che resta a ${$(90)}.`,
  ],
];
