import type { LessonTexts } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';
import { GOALS, type lessons as positions } from '../lessons.ts';

export const lessons = ({ money: $, us, poolLimit }: Figures): LessonTexts<typeof positions> => ({
  track: {
    name: 'Lay track',
    goal: `Earn ${$(GOALS.track)} with C&O in this turn.`,
    scene:
      'You run C&O, from Cleveland. It has a 2-train and one tile of track, pointing west. Chicago is one hex further.',
    hint: 'Pick G3, the hex with the thick ring, take the gentle curve, and turn it until it touches the red area. Then run.',
    solved:
      'A train counts stops, not hexes: open country costs it nothing. One tile a turn is slow, so plan each line some turns ahead.',
    slips: {
      short:
        'The line does not reach Chicago, so the train has nowhere to go. The tile on G3 must join your track to the red area.',
    },
  },
  upgrade: {
    name: 'Upgrade a tile',
    goal: `Earn ${$(GOALS.upgrade)} with B&O in this turn.`,
    scene:
      'The first 3-train has brought green tiles. Your two trains run from Baltimore to Washington and to Atlantic City, and you may upgrade one tile.',
    hint: 'Which stop do both trains visit?',
    solved:
      'Baltimore pays once for every train that calls there, so its upgrade counts twice. It has also gained an exit, for a third route.',
    slips: {
      short:
        'Washington’s upgrade helps one train only, and plain track helps neither. Look for the stop that both routes share.',
    },
  },
  block: {
    name: 'Block with a station',
    goal: 'Place a station that lowers PRR’s best run.',
    scene:
      'You run C&O, and can reach Toledo and Pittsburgh. PRR’s only station is in Altoona, and its 3-train runs all the way to your Cleveland.',
    hint: 'A city with every slot filled lets no other corporation through. Follow PRR’s route on the map.',
    solved:
      'PRR may still end a route in Pittsburgh, but cannot pass, and everything to the west is lost to it. A green tile would add a slot, so watch for the upgrade.',
    slips: { open: 'PRR runs as before. A station blocks only where a rival has to pass through.' },
  },
  'best-run': {
    name: 'Find the best run',
    goal: 'Draw the routes that earn B&O the most.',
    scene:
      'B&O has two 2-trains and a 3-train, and a new station in Washington. Last turn’s routes are on the map. Pick a train, then its stops.',
    hint: 'Every route needs one of your stations, and now you have two. Three short routes can beat two long ones.',
    solved:
      'The longest route for the largest train would have left another idle. Cities pay every train that calls, so cut your line at its stations and count them twice.',
    slips: { short: 'There is a better run. Did all three trains have a route?' },
  },
  dividend: {
    name: 'Pay or withhold',
    goal: 'Within two turns, buy another 3-train and leave B&O’s share price no lower than now.',
    scene: `B&O has just earned ${$(180)}, but its treasury is almost empty. A 3-train costs ${us.train('3')}. This set has one more operating round.`,
    hint: 'Withholding fills the treasury and moves the price left. Paying moves it right. You have two decisions.',
    solved:
      'One withheld run bought the train, and one dividend won the price back. It cost you a dividend and two steps of growth: withhold for a purpose, and no more often than you must.',
    slips: {
      'no-train':
        'The turn is over without a new train. A dividend goes to the shareholders, so the treasury grows only if you withhold.',
      price: 'Withholding twice has cost two cells. Once was enough to pay for the train.',
    },
  },
  'train-rush': {
    name: 'See the train rush coming',
    goal: 'Make sure that PRR still has a train after NYC’s turn.',
    scene:
      'You run PRR. Its three 2-trains earn nicely, and two 3-trains still stand between them and the 4-train that rusts them. NYC has just floated, and operates next.',
    hint: `Look at NYC’s treasury, then add up the depot: ${us.train('3')}, ${us.train('3')} and ${us.train('4')}. What can PRR afford if it withholds?`,
    solved:
      'You gave up one dividend, and PRR has a train that lasts until the first 6. Before every dividend, count the trains left ahead of the one that rusts yours, and the cash of everybody who operates before you do again.',
    slips: {
      rusted: `NYC has bought its way to the 4-train, and all three of yours are gone. Next turn PRR earns nothing, and must buy a train for ${us.train('4')}, partly from your own pocket. Two trains in the depot were no protection against a full treasury.`,
    },
  },
  'start-the-rush': {
    name: 'Start the rush yourself',
    goal: 'Leave PRR without a train before your turn ends.',
    scene: 'The same game, from the other side. You have just floated NYC, and PRR has paid out once too often.',
    hint: 'The depot sells in order, and you may buy as many trains as your cash and the train limit allow.',
    solved:
      'Six 2-trains have rusted, and PRR’s president must now pay for a 4-train. Your own C&O lost one too, but had 3-trains ready. Whoever is behind gains by pushing the trains; whoever owns the old ones gains by waiting.',
    slips: {
      slow: 'The 2-trains are still running. Only the first 4-train rusts them, and it is for sale once the last 3-train has gone.',
    },
  },
  'forced-purchase': {
    name: 'Survive a forced purchase',
    goal: 'Get PRR a train, and lose no more worth than the cash that you must add.',
    scene:
      'PRR’s trains have rusted, and you have spent your cash on shares. Treasury and pocket together do not reach the price of a 4-train, so you must sell.',
    hint: 'A sale is paid at today’s price, and only then does the price fall. Who suffers from that fall?',
    solved:
      'You sold your only share of B&O, so the fall hurts its other owners and not you. With too little to sell, only a rival who buys one of your privates could have saved you from bankruptcy, and on 18xx.games not even that. Keep cash or saleable shares whenever a train of yours is near its end.',
    slips: {
      dear: 'PRR has its train, but your sale lowered the price of shares that you still hold. Another sale would have cost you nothing.',
    },
  },
  dump: {
    name: 'Dump a corporation',
    goal: 'Stop being president of PRR in this turn.',
    scene: `PRR has no train and too little money, and its president will have to pay. That is you, with six shares. Carlo holds two, and acts after you.`,
    hint: `The presidency passes to a player who holds more than you, and at least ${us.presidency}. The open market takes up to ${poolLimit}.`,
    solved:
      'You were paid the full price for five shares, and Carlo has a fallen corporation and a train to buy. It took three things: a second holder with two shares, room in the open market, and acting first.',
    slips: {
      kept: 'Carlo saw the danger and sold a share. With nobody to take the president’s certificate, PRR stays yours. You had to go below his holding at once: a tie is not enough.',
    },
  },
  'avoid-a-dump': {
    name: 'Avoid being dumped on',
    goal: 'Reach the end of the stock round without becoming president of PRR.',
    scene:
      'You hold two shares of PRR, which has no train and little money. Its president, Carlo, would love to be rid of it. Luckily you have the priority.',
    hint: 'The president’s certificate is two shares. Nobody can hand it to a player who holds fewer.',
    solved:
      'One share of a rival’s corporation is always safe. Hold two only if it has a lasting train, or if you are sure to act before its president.',
    slips: {
      dumped:
        'Carlo has sold five shares, and PRR is yours, with its bill for a train. You had one turn in which to get below two shares.',
    },
  },
});
