import type { Point } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export const walkthrough = ({ money: $, ca }: Figures): Point[] => [
  [
    'I lotti in vendita',
    `Quattro giocatori partono con ${ca.cashOfFour} e ${ca.tokensOfFour} gettoni d’offerta ciascuno, e noi seguiamo G1. Nelle caselle d’asta ci sono ${ca.minorBoxes} minor, ${ca.concessionBoxes} concessioni e ${ca.privateBoxes} private, e chiunque può sfogliare le pile. Se nessuno punta sulla prima minor, questa lascia il gioco insieme a un treno.`,
  ],
  [
    'Un turno, due offerte',
    `G1 vuole la M14, a London, e la concessione della GWR, che ha sede lì accanto, a Hamilton. Punta su entrambe il valore nominale, ${ca.price('M14')}. Per ora non paga, ma i soldi sono impegnati e i gettoni restano su quei lotti per tutto il round.`,
  ],
  [
    'Duello per London',
    `G2 offre ${$(110)} per la M14. Essendo stato superato, G1 può rilanciare con lo stesso gettone, e sale a ${$(125)}. Tanto basta.`,
  ],
  [
    'Si saldano le offerte',
    `Tutti passano, e G1 versa ${$(125)} e ${$(100)}. Nella fase 1 ogni minor nasce a quota ${ca.minorPar} con ${ca.minorCapital} della banca, per quanto sia costata. Il prossimo round azionario seguirà l’ordine dei contanti. All’apertura del round operativo la concessione rende a G1 ${ca.income('C6')}.`,
  ],
  [
    'Il primo treno',
    `La M14 piazza la sede a London. Una minor al primo turno, e nessun altro, può comprare un treno L prima della corsa. Costa ${ca.train('L')}.`,
  ],
  [
    'London apre',
    `Un cerchio vuoto non rende nulla, così la M14 piazza una città gialla rivolta verso Hamilton e Sarnia. London è una città Y e vale ${$(30)}. Il treno L li incassa senza muoversi: ${$(15)} a G1 e ${$(15)} alla tesoreria. Una minor che incassa va a destra, qui a ${$(60)}.`,
  ],
  [
    'Sarnia',
    `G1 passa nel round azionario e riscuote altri ${ca.income('C6')}. La M14 piazza un paese a Sarnia. Alla sua città un treno L può aggiungere un paese: ora incassa ${$(40)}, divisi a metà. La quotazione sale a ${$(70)}.`,
  ],
  [
    'La fase 2',
    `Un altro round porta le stesse entrate e una quotazione di ${$(80)}. Poi la M14 paga ${ca.conversion} per convertire il suo L. Vale come l’acquisto del primo treno 2, e apre la fase 2.`,
  ],
  [
    'Dalla concessione alla major',
    `G1 dedica un turno intero a scambiare la concessione con il certificato del direttore della GWR, a un prezzo di emissione di ${$(80)}. Le due azioni costano ${$(160)}: ${ca.price('C6')} li mette la banca, ${$(60)} G1. Con quei soldi la GWR fa float.`,
  ],
  [
    'Ancora un’azione',
    `G1 compra una terza azione dalla tesoreria, e gli ${$(80)} entrano nella GWR. È la capitalizzazione incrementale: una major riceve i suoi soldi un’azione alla volta.`,
  ],
  [
    'La M14 usa il treno 2',
    `La concessione non c’è più, e nemmeno la sua rendita. La M14 corre da London a Sarnia per ${$(40)} e sale a ${$(90)}. Ora ogni serie ha due round operativi.`,
  ],
  [
    'La GWR debutta a Hamilton',
    `La GWR piazza la sede e una città che si allaccia ai binari di London. Il segnalino di destinazione aspetta sulla plancia finché non raggiungerà Windsor. Senza treni non incassa e scende a ${$(70)}. Non può chiudere il turno a piedi, e compra un 2 a ${ca.train('2')}.`,
  ],
  [
    `La M14 tocca ${$(100)}`,
    `La M14 corre di nuovo a Sarnia, per ${$(40)}. Hamilton renderebbe ${$(10)} in più, ma nel 1822CA la corsa migliore non è un obbligo. A quota ${$(100)}, per il proprietario la minor vale ${$(200)}.`,
  ],
  [
    'Da Hamilton a London',
    `Il treno della GWR deve fermarsi a London, occupata dalla stazione della M14. Incassa ${$(50)} e la GWR li distribuisce: ${$(15)} alle tre azioni di G1, ${$(35)} alle sette in tesoreria. È meno della quotazione, che quindi non si muove.`,
  ],
  [
    'La M14 entra nella GWR',
    `La minor costa ${$(200)}. La GWR dà due azioni da ${$(70)} e ${$(60)} in contanti; poteva darne una sola, mentre per non darne nessuna le mancano i soldi. Eredita ${$(55)} e il treno 2, e mette a London una stazione sua.`,
  ],
  [
    'E poi?',
    'La GWR rinuncia alla tessera bonus e non emette azioni. G1 possiede ora metà di una major con due treni e binari fino a Sarnia. A Windsor manca una tessera: quando la GWR ci arriverà, una rotta da Hamilton la conterà due volte.',
  ],
];
