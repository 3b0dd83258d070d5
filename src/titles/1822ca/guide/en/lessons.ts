import type { LessonTexts } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';
import { GOALS, type lessons as positions } from '../lessons.ts';

export const lessons = ({ money: $, ca }: Figures): LessonTexts<typeof positions> => ({
  bidding: {
    name: 'Bid for lots',
    goal: `Win M14 and the concession of GWR, for ${$(GOALS.budget)} or less in all.`,
    scene:
      'It is the first stock round. London’s minor and Hamilton’s major are neighbours, and would suit each other. Others have noticed too.',
    hint: 'Open both at face value, and end your turn. If you are outbid, come back with the smallest raise. Then pass until the round ends.',
    solved:
      'You paid only when the round ended, and only for the bids that led. In phase 1 a minor gets the same capital whatever it costs, so every dollar above the minimum is simply gone.',
    slips: {
      lost: 'You did not win both. The round ends when everybody passes in a row, so check that you lead before you pass.',
      dear: 'Both are yours, but for too much. Small raises find a rival’s limit more cheaply than a leap.',
    },
  },
  'l-to-2': {
    name: 'From L to 2',
    goal: 'Give M14 a 2-train in this turn.',
    scene: `M14 has ${$(75)} and an L-train, which will rust with the first 3-train. A new 2-train costs ${ca.train('2')}.`,
    hint: `Run first: half the revenue goes to the treasury. Then turn the card over, for ${ca.conversion}.`,
    solved:
      'The 2-train can join two cities, and lasts until the first 4. As the first of its kind it has also opened phase 2, in which concessions can be converted: your rivals’ as well as yours.',
    slips: { local: 'M14 has no 2-train. It needs this turn’s revenue, and all of its cash, for the conversion.' },
  },
  'acquire-a-minor': {
    name: 'Acquire a minor',
    goal: 'Fold M14 into GWR, so that you hold half of GWR and it has a station in London.',
    scene: 'You own M14 and three shares of GWR. The major’s track reaches London, and both have operated before.',
    hint: 'A major may pay with up to two of its own shares. An exchange station can take the place of the minor’s.',
    solved:
      'GWR has gained a train, cash and a free station, and you have turned a minor with no future into shares. The more a minor’s price has risen, the more its owner gets.',
    slips: {
      missed: 'M14 is still on its own. The chance comes once a turn, after the trains are bought.',
      shares: 'You took more cash and fewer shares. That drains the major, and leaves you short of half.',
      station: 'The station went to the charter, where placing it costs money. Replacing the minor’s is free.',
    },
  },
  destination: {
    name: 'Reach a destination',
    goal: 'Get GWR’s destination station on the map.',
    scene: 'GWR’s destination is Windsor. Its line runs from Hamilton, through London, as far as Sarnia.',
    hint: 'Lay a city in Windsor. The connection is checked when your track step ends, and needs no train.',
    solved:
      'The station is free, and gets a slot even in a full city. A route that visits both Hamilton and Windsor now counts Windsor twice, though it will take a 4-train to run it.',
    slips: {
      unreached:
        'No line joins Hamilton to Windsor yet. The destination needs a tile of its own, with track towards Sarnia.',
    },
  },
  grain: {
    name: 'Carry grain',
    goal: `Earn ${$(GOALS.grain)} with GNWR in this turn.`,
    scene:
      'GNWR runs from the port of Thunder Bay past four grain elevators, but its 3-train makes only three stops. You own P26, the grain train. Regina lies at the end of the line.',
    hint: 'Let GNWR acquire P26, then lay Regina so that it meets your track. With the grain train, elevators do not count as stops.',
    solved: `Two cities, four elevators and ${ca.portWithGrain} for bringing grain to a port, all with one 3-train. Without the grain train each elevator pays ${ca.elevator} more, but uses up a stop.`,
    slips: {
      short:
        'That takes both the grain train and a tile in Regina. Privates are acquired at the start of the turn, before the track.',
    },
  },
});
