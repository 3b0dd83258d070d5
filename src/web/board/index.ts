export { lettersOn, routeColor } from './art/palette.ts';
export { MapView, type MapViewProps } from './MapView.tsx';
export { StationMarker } from './StationMarker.tsx';
export { TileSupply } from './TileSupply.tsx';
