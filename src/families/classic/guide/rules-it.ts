import type { Worded } from '../../../guide/text/shape.ts';
import type { classicBook as english } from './rules-en.ts';

export const classicBook: Worded<typeof english> = ({ us, holdingLimit, raise }) => ({
  A1: {
    heading: 'La preparazione',
    'A1.1': `Si gioca da ${us.fewest} a ${us.most}. I giocatori si spartiscono ${us.allCash} di una banca da ${us.bank}, e il loro numero fissa il limite di certificati.`,
  },
  A2: {
    heading: 'L’asta',
    'A2.1-2':
      'Le private sono in fila per prezzo, e la più economica ancora in vendita è la prima. Nel tuo turno compri la prima, fai un’offerta su un’altra o passi. Passare non ti esclude.',
    'A2.3':
      'Ogni tua offerta impegna i soldi finché quella privata non è venduta, anche se qualcuno ti supera. Non si può abbassare né annullare.',
    'A2.4': 'La prima privata si compra al suo prezzo, con soldi non impegnati. Non accetta offerte.',
    'A2.5': `Un’offerta supera di almeno ${raise} il valore nominale e ogni altra offerta su quella privata. Sostituisce la tua precedente. Puoi avere offerte su più private.`,
    'A2.6':
      'Dopo una vendita si guarda la privata seguente. Con una sola offerta va a quell’offerente, con più offerte è contesa, e così via finché se ne trova una senza offerte.',
    'A2.7':
      'Alla contesa partecipa solo chi ha già offerto, e tocca sempre all’offerta più bassa. Chi l’ha fatta rilancia, oppure passa ed è fuori. L’ultimo rimasto paga la sua offerta.',
    'A2.8':
      'Si riprende poi da chi ha la priorità: il giocatore dopo quello che con il suo acquisto ha avviato la catena.',
    'A2.9': `Se tutti passano e la primissima privata è invenduta, il suo prezzo cala di ${us.priceCut}. Arrivato a zero, il giocatore di turno deve prenderla.`,
    'A2.10-11':
      'Se tutti passano dopo la sua vendita, le private già comprate pagano il reddito e si riprende dal giocatore seguente. Passare in una contesa non conta a questo fine.',
    'A2.14-15':
      'Vendute tutte, la priorità va al giocatore dopo l’ultimo che ha comprato una prima privata. Il prezzo pagato non conta per nessuna regola successiva.',
  },
  A3: {
    heading: 'Il round azionario',
    'A3.2-3':
      'Il round si chiude quando tutti passano uno dopo l’altro. Le compagnie vendute del tutto salgono, e la priorità va al giocatore dopo l’ultimo che ha comprato o venduto.',
    'A3.4': `Per fondare una compagnia scegli il prezzo di emissione (${us.pars}) e ne paghi il doppio alla banca.`,
    'A3.5': `Un’azione costa il prezzo di emissione nell’IPO e la quotazione nel mercato aperto. In entrambi i casi incassa la banca. Il limite di possesso è il ${holdingLimit}.`,
    'A3.6': `Una compagnia fa float quando il ${us.float} ha lasciato l’IPO, in qualunque modo. La banca le versa ${us.shares} volte il prezzo di emissione.`,
    'A3.11':
      'Nel round azionario 1 non si vende. Poi si può vendere ogni compagnia quotata, che perde una riga per azione. In quel round non puoi più ricomprarla.',
    'A3.12':
      'Se nel tuo turno superi il limite di certificati o un limite di possesso, devi vendere prima di ogni altra cosa, finché una vendita è possibile.',
  },
  A4: {
    heading: 'Il round operativo',
    'A4.1':
      'Nell’ordine, una compagnia piazza una tessera, piazza una stazione, fa correre i treni, paga o trattiene, e compra treni.',
    'A4.2':
      'In ogni fase ha una sola tessera o un solo upgrade a turno, e paga soltanto il terreno. I paesi non hanno upgrade.',
    'A4.4':
      'I ricavi si distribuiscono o si trattengono per intero. Se si distribuiscono, a ogni azione spetta un decimo: al possessore, alla compagnia se è nel mercato aperto, a nessuno se è nell’IPO; la quotazione va a destra. Se si trattengono, vanno in tesoreria e la quotazione va a sinistra.',
    'A4.5-6':
      'Chi non guadagna nulla va a sinistra, come accade a tutte nel primo turno. Nessuna quotazione chiude una compagnia o la partita.',
    'A4.7':
      'Le compagnie possono vendersi treni fin dall’inizio. Il primo treno 5 chiude ogni privata, senza rimborso.',
    'A4.8': `I Diesel sono in vendita dal primo treno 6 e non finiscono mai. Uno costa ${us.train('D')}, oppure ${us.tradeInPrice} della tesoreria permutando un ${us.tradeIns}, cosa lecita anche al limite di treni. Il vecchio treno va nel mercato aperto.`,
    'A4.9-11':
      'Nelle fasi 3 e 4 una compagnia può comprare private in ogni momento del suo turno, da qualunque giocatore consenziente, dalla metà al doppio del valore nominale. Può usarne subito l’abilità e non le rivende mai.',
  },
  A5: {
    heading: 'Le private',
    'A5.1':
      'Finché una privata è di un giocatore, nessuno costruisce sui suoi esagoni. Si liberano quando la compra una compagnia o quando chiude.',
  },
  A7: {
    heading: 'Il treno obbligatorio',
    'A7.1':
      'Una compagnia che al momento di comprare treni ha una rotta e nessun treno deve prenderne uno. Senza rotta non è obbligata, e non riceve aiuti.',
    'A7.2-4':
      'Il presidente aggiunge ciò che manca alla tesoreria: per il treno più economico della banca, o per quello di un’altra compagnia fino al prezzo stampato. Prima si spende la tesoreria. Un treno basta a estinguere l’obbligo.',
    'A7.5':
      'Se tesoreria e presidente insieme non arrivano al treno più economico della banca, il presidente vende azioni, di qualunque compagnia e in qualunque ordine. Le quotazioni scendono come sempre. Le private non si possono vendere a questo scopo.',
    'A7.6': 'Nessun blocco può contenere un’azione più del necessario. Il resto rimane al presidente.',
    'A7.7':
      'Il limite del mercato aperto resta valido. Si può perdere la presidenza di un’altra compagnia, ma non di questa.',
    'A7.8':
      'Dopo una vendita, un treno comprato da un’altra compagnia deve costare tanto da rendere necessaria l’ultima azione venduta.',
    'A7.9-10':
      'Il presidente che non arriverebbe alla somma nemmeno vendendo tutte le azioni vendibili può dichiarare bancarotta. Conta solo la situazione di quel momento, e le private non contano.',
    'A7.11': 'Chi fallisce vende ciò che può e consegna alla banca tutti i contanti. La partita finisce.',
  },
  A8: {
    heading: 'La fine della partita',
    'A8.1': 'Una bancarotta chiude subito la partita, e così l’accordo di tutti i giocatori.',
    'A8.2':
      'Se la banca salta in un round operativo, si completa la serie. Se salta in un round azionario, si giocano quel round e tutta la serie seguente.',
    'A8.3-4':
      'Il tuo patrimonio è fatto di soldi, azioni alla quotazione del momento e valore nominale delle private aperte. Vince il più alto, e i pareggi restano tali.',
  },
});
