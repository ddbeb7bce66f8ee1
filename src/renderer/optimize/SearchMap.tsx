import { createEffect, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { distance } from '../../shared/geometry';
import type { Plan } from '../../shared/plan';
import { withOverrides } from '../../shared/units';
import { gameMap, type Outcome, plan } from '../editor/document';
import { latestOnly } from '../editor/latest';
import { outcomeOf } from '../editor/simulation';
import { createCamera, wholeMap } from '../map/camera';
import { MapLayer } from '../map/MapLayer';
import { MapView, planArea } from '../map/MapView';
import type { Painter } from '../map/painter';
import type { MapTool } from '../map/tool';
import { workspace } from '../shell/navigation';
import { createPlayback, usePlaybackCommands } from '../timeline/playback';
import { Transport } from '../timeline/Transport';
import { COLORS } from '../ui/colors';
import { form, mySpots, toggleSpot } from './form';
import { featuredPlan } from './session';

const PICK_PIXELS = 16;

const PICK_SPOTS: MapTool = {
  hint: () => 'Click a metal spot to add or remove it.',
  up({ point, dragFrom, scale }) {
    const away = gameMap().layout.metalSpots.map((spot) => distance(spot, point) * scale);
    const nearest = Math.min(...away);
    if (!dragFrom && nearest <= Math.max(PICK_PIXELS, 48 * scale)) toggleSpot(away.indexOf(nearest));
  },
};

function drawMySpots(paint: Painter): void {
  const { metalSpots } = gameMap().layout;
  for (const spot of mySpots() ?? [])
    paint.dot(metalSpots[spot], Math.max(7, 56 * paint.scale), { stroke: COLORS.accent, width: 2 });
}

/** The best plan so far, or else the open one, with a playhead of its own. */
export function SearchMap(): JSX.Element {
  const [outcome, setOutcome] = createSignal<Outcome>();
  const [time, setTime] = createSignal(Infinity);
  const shown = createMemo(() => featuredPlan() ?? plan());
  const isOwn = createMemo(() => featuredPlan() === undefined);
  const isPicking = createMemo(() => isOwn() && form.spots === 'picked');
  const showsSpots = createMemo(() => isOwn() && form.spots !== 'all');
  const camera = createCamera();
  const load = latestOnly(async (wanted: Plan) => void setOutcome(await outcomeOf(wanted)));
  createEffect(() => load(shown()));
  // The view follows the plan shown until the user moves it.
  createEffect(
    on([outcome, showsSpots], ([current, wide], before) => {
      const target = camera.target();
      const isMoved =
        target !== undefined && 'scale' in target && wide === before?.[1] && current?.map === before[0]?.map;
      if (current && !isMoved) camera.aim(wide ? wholeMap(current.map.layout) : planArea(current.plan, current.map));
    }),
  );
  const end = (): number => outcome()?.result?.end ?? 0;
  const playback = createPlayback({
    time: () => Math.min(time(), end()),
    end,
    seek: (seconds) => setTime(seconds < end() ? seconds : Infinity),
    active: () => workspace() === 'optimize',
  });
  usePlaybackCommands(playback);
  return (
    <>
      <div class="optimize-map" aria-busy={outcome()?.plan !== shown()}>
        <Show when={outcome()}>
          {(current) => (
            <MapView
              label={isOwn() ? 'Map of your plan' : 'Map of the plan found'}
              map={current().map}
              plan={current().plan}
              data={withOverrides(current().data, current().plan.data.overrides)}
              result={current().result}
              time={playback.time()}
              camera={camera}
              tool={isPicking() ? PICK_SPOTS : undefined}
            >
              <Show when={showsSpots()}>
                <MapLayer depth="top" draw={drawMySpots} />
              </Show>
            </MapView>
          )}
        </Show>
        <p class="optimize-caption">
          {isPicking() ? PICK_SPOTS.hint() : isOwn() ? `Your plan: ${plan().name}` : shown().name}
        </p>
      </div>
      <Transport playback={playback} />
    </>
  );
}
