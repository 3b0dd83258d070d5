import type { LessonTexts } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';
import { GOALS, type lessons as positions } from '../lessons.ts';

export const lessons = ({ money: $, ca }: Figures): LessonTexts<typeof positions> => ({
  bidding: {
    name: 'Fare offerte',
    goal: `Aggiudicati la M14 e la concessione della GWR, spendendo in tutto non più di ${$(GOALS.budget)}.`,
    scene:
      'È il primo round azionario. La minor di London e la major di Hamilton sono vicine, e fatte l’una per l’altra. Se ne sono accorti anche gli altri.',
    hint: 'Apri su entrambe al valore nominale e chiudi il turno. Se ti superano, rispondi con il rilancio minimo. Poi passa fino a fine round.',
    solved:
      'Hai pagato solo a fine round, e solo le offerte in testa. Nella fase 1 una minor riceve lo stesso capitale qualunque sia il prezzo: ogni dollaro oltre il minimo è perso.',
    slips: {
      lost: 'Non le hai vinte entrambe. Il round finisce quando tutti passano di seguito: prima di passare, controlla di essere in testa.',
      dear: 'Sono tue, ma le hai pagate troppo. I piccoli rilanci scoprono il limite di un rivale a minor prezzo di un balzo.',
    },
  },
  'l-to-2': {
    name: 'Da L a 2',
    goal: 'Dai un treno 2 alla M14 in questo turno.',
    scene: `La M14 ha ${$(75)} e un treno L, che arrugginirà con il primo treno 3. Un treno 2 nuovo costa ${ca.train('2')}.`,
    hint: `Prima corri: metà degli incassi va in tesoreria. Poi gira la carta, per ${ca.conversion}.`,
    solved:
      'Il treno 2 può unire due città, e dura fino al primo 4. Essendo il primo del suo tipo ha anche aperto la fase 2, in cui si convertono le concessioni: la tua, ma anche quelle dei rivali.',
    slips: {
      local: 'La M14 non ha un treno 2. Per la conversione le servono gli incassi di questo turno e tutta la cassa.',
    },
  },
  'acquire-a-minor': {
    name: 'Assorbire una minor',
    goal: 'Fai assorbire la M14 alla GWR, in modo da avere metà della GWR e una sua stazione a London.',
    scene:
      'Possiedi la M14 e tre azioni della GWR. I binari della major arrivano a London, ed entrambe hanno già operato.',
    hint: 'Una major può pagare con un massimo di due azioni proprie. Una stazione di scambio può prendere il posto di quella della minor.',
    solved:
      'La GWR ha guadagnato un treno, soldi e una stazione gratuita, e tu hai trasformato in azioni una minor senza futuro. Più è salita la quotazione di una minor, più ne ricava il proprietario.',
    slips: {
      missed: 'La M14 è ancora per conto suo. L’occasione c’è una volta per turno, dopo l’acquisto dei treni.',
      shares: 'Hai preso più contanti e meno azioni. Così svuoti la major e non arrivi alla metà.',
      station: 'La stazione è finita sulla plancia, e piazzarla da lì si paga. Sostituire quella della minor è gratis.',
    },
  },
  destination: {
    name: 'Raggiungere la destinazione',
    goal: 'Porta sulla mappa il segnalino di destinazione della GWR.',
    scene: 'La destinazione della GWR è Windsor. La sua linea parte da Hamilton, passa per London e arriva a Sarnia.',
    hint: 'Piazza una città a Windsor. Il collegamento si verifica alla fine del passo dei binari, e non richiede un treno.',
    solved:
      'La stazione è gratuita, e trova posto anche in una città piena. Ora una rotta che tocca Hamilton e Windsor conta Windsor due volte, anche se per percorrerla servirà un treno 4.',
    slips: {
      unreached:
        'Nessuna linea unisce ancora Hamilton a Windsor. La destinazione ha bisogno di una tessera sua, con un binario verso Sarnia.',
    },
  },
  grain: {
    name: 'Trasportare il grano',
    goal: `Fai incassare ${$(GOALS.grain)} alla GNWR in questo turno.`,
    scene:
      'Dal porto di Thunder Bay la GNWR tocca quattro elevatori di grano, ma il suo treno 3 fa solo tre fermate. Tu hai la P26, il treno del grano. In fondo alla linea c’è Regina.',
    hint: 'Fai acquisire la P26 alla GNWR, poi piazza Regina in modo che incontri i tuoi binari. Con il treno del grano gli elevatori non contano come fermate.',
    solved: `Due città, quattro elevatori e ${ca.portWithGrain} per il grano consegnato al porto, tutto con un treno 3. Senza il treno del grano ogni elevatore rende ${ca.elevator} in più, ma consuma una fermata.`,
    slips: {
      short:
        'Servono sia il treno del grano sia una tessera a Regina. Le private si acquisiscono a inizio turno, prima dei binari.',
    },
  },
});
