import type { walkthroughs as english } from '../en/walkthroughs.ts';
import type { Worded } from '../shape.ts';

export const walkthroughs: Worded<typeof english> = ({ money: $, us, ca }) => ({
  '1830': [
    [
      'Comprare e offrire',
      `Quattro giocatori partono con ${us.cashOfFour} ciascuno, e noi seguiamo G2. Chi è di turno compra la privata meno cara o punta su un’altra; ogni acquisto fa assegnare le successive che hanno offerte. G2 punta ${$(225)} sulla BO, che ha un valore nominale di ${us.price('BO')}, e più tardi prende la SV a ${us.price('SV')}. La BO non gliela contende nessuno.`,
    ],
    [
      'Che cosa porta la BO',
      `Con la BO arriva il certificato del presidente della B&O, e G2 deve decidere subito il prezzo di emissione: ${us.pars}. Sceglie il più alto, per avere più capitale. A G1 è andata la MH, a G3 la DH, a G4 la CS e la CA, che porta con sé un’azione della PRR.`,
    ],
    [
      'Ancora tre azioni',
      `La priorità è di G2. Poiché si compra un certificato per volta, gli servono tre turni per prendere tre azioni della B&O a ${$(100)}. Così ha mezza compagnia. Nel primo round azionario nessuno può vendere.`,
    ],
    [
      'Il float della B&O',
      `Anche G1 compra un’azione. Venduto il ${us.float}, la B&O fa float e riceve dalla banca ${us.shares} volte il prezzo di emissione. Per le sue azioni non vedrà altro: chi compra dopo paga la banca.`,
    ],
    [
      'Tutti passano',
      'Gli altri portano al float NYNH e PRR, e il round si chiude quando tutti passano uno dopo l’altro. La B&O ha ancora azioni nell’IPO: non essendo venduta del tutto, resta dov’è. Il round operativo parte subito, ed è per questo che G2 ha più soldi.',
    ],
    [
      'Le private pagano',
      `Prima che una compagnia muova, ogni privata versa il reddito. G2 ha appena ricevuto ${us.income('BO')} dalla BO e ${us.income('SV')} dalla SV.`,
    ],
    [
      'Rotta per Atlantic City',
      `La sede della B&O è Baltimora. L’unica tessera del turno va a est, dritta attraverso un fiume, e il terreno costa ${us.terrain('I17')}. Baltimora, che vale ${$(30)}, è ora unita ad Atlantic City, che vale ${$(10)}.`,
    ],
    [
      'Niente treni, niente ricavi',
      `I treni si comprano a fine turno, perciò una compagnia nuova non ha nulla da far correre. Senza dividendo, la quotazione è scivolata a sinistra, da ${$(100)} a ${$(90)}.`,
    ],
    [
      'Una coppia di treni 2',
      `La B&O prende dal deposito due treni 2, a ${us.train('2')} ciascuno. Il suo primo treno fa chiudere la BO, e G2 perde quel reddito per sempre.`,
    ],
    [
      'Fuori portata',
      `NYNH e PRR giocano il loro turno e comprano gli altri quattro treni 2. Nella fase 2 la serie dura un round solo, quindi si torna in borsa. G2 ha ${$(90)}, ma l’IPO vende ancora al prezzo di emissione, ${$(100)}: deve passare. Altri comprano B&O, senza esaurirla.`,
    ],
    [
      'Washington',
      `La SV ha dato a G2 altri ${us.income('SV')}. La B&O costruisce dall’altra uscita di Baltimora, con una città gialla a Washington. Anche quel fiume costa ${us.terrain('J14')}.`,
    ],
    [
      'Una rotta per treno',
      `Un treno va da Baltimora ad Atlantic City per ${$(40)}, l’altro da Baltimora a Washington per ${$(50)}. Possono avere in comune una città, ma nemmeno un tratto di binario.`,
    ],
    [
      'Un dividendo',
      `La B&O distribuisce i suoi ${$(90)}: ${$(9)} ad azione, cioè ${$(45)} per G2. La quotazione va a destra e torna a ${$(100)}. La parte delle azioni nell’IPO non esce dalla banca.`,
    ],
    [
      'Arriva il treno 3',
      `I treni 2 sono finiti, e la B&O può comprare un treno 3 a ${us.train('3')}. Si apre la fase 3: sono ammesse le tessere verdi, e le compagnie possono comprare le private.`,
    ],
    [
      'E poi?',
      'Gli altri completano il round. D’ora in avanti a ogni round azionario seguono due round operativi. Tieni d’occhio il deposito: dopo altri quattro treni 3 viene il primo treno 4, che farà arrugginire entrambi i 2 della B&O.',
    ],
  ],
  '1822CA': [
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
  ],
});
