import { createEffect, type JSX, on, Show } from 'solid-js';
import { createCamera } from '../../ui/canvas/camera';
import { COLORS } from '../../ui/colors';
import { Segmented } from '../../ui/fields';
import { useEditor } from '../editor/editor';
import { planArea } from '../map/framing';
import { MapLayer } from '../map/MapLayer';
import { MapView } from '../map/MapView';
import type { Painter } from '../map/painter';
import type { MapTool } from '../map/tool';
import { tintOthers } from '../spots/draw-spots';
import { Transport } from '../timeline/Transport';
import { form, placing, setForm, setPlacing } from './form';
import { featuredPlan, setPrefersOwn, viewOf } from './session';
import type { Showing } from './showing';

const WHOSE = [
  { value: 'own', label: 'Your plan' },
  { value: 'found', label: 'Plan found' },
];

const PLACE_TOOL: MapTool = {
  hint: () => 'Click where the building is to stand.',
  cursor: () => 'crosshair',
  up({ point: { x, z } }) {
    const { list, index } = placing() ?? {};
    if (list && index !== undefined)
      setForm(list, index, { at: { x: Math.max(0, Math.round(x)), z: Math.max(0, Math.round(z)) } });
    setPlacing(undefined);
  },
  rightClick: () => setPlacing(undefined),
};

function drawPlaces(paint: Painter): void {
  for (const { at } of [...(form.type === 'earliest' ? form.wants : []), ...form.deadlines]) {
    if (at) paint.circle(at, 48, { stroke: COLORS.accent, width: 2 });
  }
}

export function SearchMap({ outcome, isOwn, isLoading, playback }: Showing): JSX.Element {
  const editor = useEditor();
  const camera = createCamera();
  // A stored search may be for another player than the chosen one, or of a plan without that player.
  const player = (): number => {
    const searched = isOwn() ? undefined : viewOf('found')?.record.request.constraints.player;
    return Math.min(searched ?? editor.playerIndex(), (outcome()?.plan.players.length ?? 1) - 1);
  };
  // The view follows the plan shown until the user moves it.
  createEffect(
    on(outcome, (current, before) => {
      const target = camera.target();
      const isMoved = target !== undefined && 'scale' in target && current?.map === before?.map;
      if (current && !isMoved) camera.aim(planArea(current.plan, current.map, player()));
    }),
  );
  return (
    <>
      <div class="toolbar muted">
        <Show when={featuredPlan()} fallback={<p class="truncate">Your plan: {editor.plan().name}</p>}>
          <Segmented
            label="Plan shown"
            options={WHOSE}
            value={isOwn() ? 'own' : 'found'}
            onChange={(whose) => setPrefersOwn(whose === 'own')}
          />
        </Show>
      </div>
      <div class="optimize-map" aria-busy={isLoading()}>
        <Show when={outcome()}>
          {(current) => (
            <MapView
              label={isOwn() ? 'Map of your plan' : 'Map of the plan found'}
              map={current().map}
              plan={current().plan}
              data={current().data}
              result={current().result}
              time={playback.time()}
              player={player()}
              camera={camera}
              tool={placing() && PLACE_TOOL}
            >
              <MapLayer depth="layout" draw={drawPlaces} />
              <Show when={isOwn()}>
                <MapLayer depth="layout" draw={(paint) => tintOthers(editor, paint)} />
              </Show>
            </MapView>
          )}
        </Show>
      </div>
      <Transport playback={playback} />
    </>
  );
}
