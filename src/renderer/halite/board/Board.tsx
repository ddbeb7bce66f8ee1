import Maximize from 'lucide-solid/icons/maximize';
import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, Show } from 'solid-js';
import { type Cell, placeOf } from '../../../shared/halite/game';
import { useCommands } from '../../shell/commands';
import { IconButton } from '../../ui/Button';
import { contains, isSameView, type Point, toPoint, viewOf, visibleArea, wholeMap } from '../../ui/canvas/camera';
import { PointerTooltip } from '../../ui/canvas/PointerTooltip';
import { usePointerInput } from '../../ui/canvas/pointer-input';
import { StageFailure, useLayer, useStage } from '../../ui/canvas/use-stage';
import { Checkbox } from '../../ui/fields';
import { SquareFacts } from '../panels/SquareFacts';
import { shipAt } from '../viewer/history';
import { useViewer } from '../viewer/viewer';
import { Brush, SQUARE } from './brush';
import { drawReasons, drawSea, drawShips, drawTrail } from './draw';
import { Legend } from './Legend';
import { makeShapes } from './shapes';

export function Board(): JSX.Element {
  const viewer = useViewer();
  const { camera, clock } = viewer;
  const { map } = viewer.history;
  const extent = { width: map.width * SQUARE, height: map.height * SQUARE };
  const { canvas, stage, size, failure } = useStage(() => 'The Halite board', { antialias: true });
  const view = createMemo(() => viewOf(camera.target() ?? wholeMap(extent), size(), extent), undefined, {
    equals: isSameView,
  });
  const [showsHeat, setShowsHeat] = createSignal(true);

  const shapes = makeShapes();
  const layers = [(brush: Brush) => drawSea(brush, viewer, showsHeat()), drawReasons, drawTrail, drawShips];
  for (const [depth, draw] of layers.entries()) {
    const brush = new Brush(map, shapes);
    useLayer(stage, brush.container, depth, () => brush.repaint(view(), () => draw(brush, viewer)));
    onCleanup(() => brush.container.destroy({ children: true }));
  }
  onCleanup(() => {
    for (const texture of Object.values(shapes)) texture.destroy(true);
  });

  const cellAt = ({ x, z }: Point): Cell | undefined =>
    x >= 0 && z >= 0 && x < extent.width && z < extent.height
      ? Math.floor(z / SQUARE) * map.width + Math.floor(x / SQUARE)
      : undefined;
  const onClick = (point: Point): void => viewer.pick(cellAt(point));
  const pixel = usePointerInput({ canvas, camera, view, map: () => extent, tool: () => undefined, onClick });
  const hovered = createMemo(() => {
    const at = pixel();
    const cell = at && cellAt(toPoint(view(), at));
    return at && cell !== undefined ? { at, cell } : undefined;
  });

  // Zoomed in, the view keeps up with the followed ship and with jumps to collisions.
  const focus = createMemo(() => shipAt(viewer.followed(), clock.turn())?.cell ?? viewer.square());
  createEffect(
    on(focus, (cell) => {
      if (cell === undefined || !camera.target()) return;
      const { x, y } = placeOf(cell, map.width);
      const point = { x: (x + 0.5) * SQUARE, z: (y + 0.5) * SQUARE };
      if (!contains(visibleArea({ ...view(), scale: view().scale * 1.1 }), point))
        camera.aim({ ...point, scale: view().scale });
    }),
  );
  createEffect(() => {
    canvas.dataset.view = JSON.stringify(view());
  });
  const fit = (): void => camera.aim(undefined);
  useCommands([{ id: 'halite.fit', label: 'Show the whole board', group: 'Halite III', keys: ['F'], run: fit }]);

  return (
    <>
      <div class="map-view halite-board">
        {canvas}
        <Show when={hovered()}>
          {(over) => (
            <PointerTooltip pixel={over().at} within={size()}>
              <SquareFacts cell={over().cell} />
            </PointerTooltip>
          )}
        </Show>
        <StageFailure error={failure()} />
      </div>
      <div class="halite-legend">
        <Legend scores={showsHeat() ? viewer.reasons()?.ship?.scores : undefined} />
        <span class="grow faint halite-key">
          <span>White core: cargo.</span> <span>Halo: inspired.</span>
        </span>
        <Show when={viewer.followed() && viewer.followed()?.owner === viewer.explained.get()}>
          <Checkbox label="Heat map" checked={showsHeat()} onChange={setShowsHeat} />
        </Show>
        <IconButton
          icon={Maximize}
          label="Show the whole board"
          shortcut="F"
          disabled={!camera.target()}
          onClick={fit}
        />
      </div>
    </>
  );
}
