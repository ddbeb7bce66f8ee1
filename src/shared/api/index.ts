import { advisorApi } from './advisor';
import { appApi } from './app';
import { dataApi } from './data';
import { gameApi } from './game';
import { libraryApi } from './library';
import { mapsApi } from './maps';
import { overlaysApi } from './overlays';
import { sc2Api } from './sc2';
import { searchApi } from './search';
import { shareApi } from './share';
import { simApi } from './sim';
import { textApi } from './text';

export const API = {
  advisor: advisorApi,
  app: appApi,
  data: dataApi,
  game: gameApi,
  library: libraryApi,
  maps: mapsApi,
  overlays: overlaysApi,
  sc2: sc2Api,
  search: searchApi,
  share: shareApi,
  sim: simApi,
  text: textApi,
};
export type Api = typeof API;
export type Area = keyof Api;

/** What the main process tells every window, unasked. */
export type Events = {
  /** Something stored in this area has changed, so lists of it are stale. */
  changed: Area;
};
