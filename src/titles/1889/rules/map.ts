import { city, offboard, town, type HexDesign, type MapDesign } from '../../../engine/board/notation.ts';

const MOUNTAIN: HexDesign = { cost: 80, terrain: 'mountain' };
const MOUNTAINS = 'A8 B9 C6 D5 D7 E4 E6 F5 F7 G6 G8 H9 H11 H13'.split(' ');

// prettier-ignore
export const mapDesign: MapDesign = {
  layout: 'flat',
  open: 'B5 C8 D3 D9 E8 H3 I8 I10 J3',
  hexes: {
    ...Object.fromEntries(MOUNTAINS.map((hex) => [hex, MOUNTAIN])),
    A10: { name: 'Sukumo', stops: [city()] },
    B3: { color: 'gray', name: 'Yawatahama', stops: [town(20, [0, 5])] },
    B7: { color: 'gray', name: 'Uwajima', stops: [city(40, [1, 3, 5], { slots: 2 })] },
    B11: { name: 'Nakamura', stops: [town()] },
    C4: { color: 'yellow', name: 'Ohzu', stops: [city(20, [2])] },
    C10: { name: 'Kubokawa', stops: [city()] },
    E2: { name: 'Matsuyama', stops: [city()] },
    F1: { color: 'red', name: 'Imabari', stops: [offboard({ yellow: 30, brown: 60, diesel: 100 }, [0, 1])] },
    F3: { name: 'Saijou', stops: [city()] },
    F9: { color: 'green', name: 'Kouchi', label: 'K', cost: 80, stops: [city(30, [2, 3, 4, 5], { slots: 2 })] },
    G4: { name: 'Niihama', stops: [city()] },
    G10: { name: 'Nangoku', stops: [town()] },
    G12: { name: 'Nahari', stops: [city()] },
    G14: { color: 'gray', name: 'Muroto', stops: [town(20, [3, 4])] },
    H5: { cost: 80, terrain: 'waterAndMountain' },
    H7: { name: 'Ikeda', stops: [city()] },
    I2: { name: 'Marugame', stops: [city()] },
    I4: { name: 'Kotohira', label: 'H', cost: 80, stops: [city()] },
    I6: { cost: 80, terrain: 'waterAndMountain' },
    I12: { name: 'Muki', stops: [town()] },
    J1: { color: 'red', name: 'Sakaide & Okayama', stops: [offboard({ yellow: 20, brown: 40, diesel: 80 }, [0, 1])] },
    J5: { name: 'Ritsurin Kouen', stops: [town()] },
    J7: { color: 'gray', lines: [[1, 5]] },
    J9: { name: 'Komatsujima', stops: [town()] },
    J11: { name: 'Anan', stops: [city()] },
    K4: { color: 'yellow', name: 'Takamatsu', label: 'T', stops: [city(30, [0, 1, 2])] },
    K6: { cost: 80, terrain: 'water' },
    K8: { name: 'Tokushima', stops: [city()] },
    L7: { color: 'red', name: 'Naruto & Awaji', stops: [offboard({ yellow: 20, brown: 40, diesel: 80 }, [1, 2])] },
  },
};
