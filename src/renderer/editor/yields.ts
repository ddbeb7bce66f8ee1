import { createEffect, createMemo, createRoot, createSignal, on } from 'solid-js';
import { type Yields, yieldsOf } from '../../shared/payback';
import { api } from '../api';
import { gameMap, isPlanOpen, plan } from './document';

const [wind, setWind] = createSignal(0);

createRoot(() => {
  const setting = createMemo(() => isPlanOpen() && JSON.stringify([gameMap().hash, plan().settings.wind]));
  createEffect(
    on(setting, async (asked) => {
      // A plan that cannot be run says why on the map; its turbines then count for nothing.
      const mean = asked ? await api.sim.meanWind({ ...plan(), orders: [] }).catch(() => 0) : 0;
      if (asked === setting()) setWind(mean);
    }),
  );
});

/** What economy buildings give on the open plan's map, under its settings. */
export const planYields = (): Yields => yieldsOf(gameMap().layout, wind(), plan().settings.incomeBonus);
