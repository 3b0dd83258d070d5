import type { Point } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export const walkthrough = ({ money: $, us }: Figures): Point[] => [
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
];
