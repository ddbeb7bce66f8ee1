import { createSignal, type JSX } from 'solid-js';
import { clamp } from '../ui/numbers';
import { createSize } from '../ui/size';
import { Tabs } from '../ui/Tabs';
import { mounted } from './mounts';
import { showSidePanel, sidePanel } from './navigation';
import { Slot } from './Slot';
import { Splitter } from './Splitter';

export function PlanWorkspace(): JSX.Element {
  const [area, measure] = createSize(document.body.getBoundingClientRect());
  const [draggedWidth, setDraggedWidth] = createSignal<number>();
  const [draggedHeight, setDraggedHeight] = createSignal<number>();
  const sideWidth = (): number => clamp(draggedWidth() ?? clamp(area().width * 0.22, 330, 440), 300, area().width / 2);
  const timelineHeight = (): number =>
    clamp(draggedHeight() ?? clamp(area().height * 0.27, 196, 340), 40, area().height * 0.7);
  return (
    <div
      class="plan-workspace"
      ref={measure}
      style={{ '--side-width': `${sideWidth()}px`, '--timeline-height': `${timelineHeight()}px` }}
    >
      <section class="plan-build" aria-label="Build menu">
        <Slot name="buildMenu" panel="The build menu" />
      </section>
      <div class="plan-map">
        <Slot name="map" panel="The map" />
      </div>
      <section class="plan-side" aria-label="Side panel">
        <Splitter label="Side panel width" edge="left" size={sideWidth()} onResize={setDraggedWidth} />
        <Tabs label="Panels" tabs={mounted('sidePanels')} value={sidePanel()} onChange={showSidePanel} />
      </section>
      <section class="plan-timeline" aria-label="Timeline">
        <Splitter label="Timeline height" edge="top" size={timelineHeight()} onResize={setDraggedHeight} />
        <Slot name="timeline" panel="The timeline" />
      </section>
    </div>
  );
}
