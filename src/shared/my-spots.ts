import { distance } from './geometry';
import type { MapLayout, Point } from './map';
import type { Plan } from './plan';

function spotsNearerThan(layout: MapLayout, own: Point, others: Point[]): number[] {
  return [...layout.metalSpots.keys()].filter((index) => {
    const spot = layout.metalSpots[index];
    return others.every((other) => distance(spot, own) <= distance(spot, other));
  });
}

/** The spots nearer to the plan's start than to any other start position, or than to the far side if the map has no other. */
export function spotsOnMySide(layout: MapLayout, plan: Plan): number[] {
  const own = plan.start.units[0] ?? { x: 0, z: 0 };
  const others = layout.startPositions.toSorted((a, b) => distance(a, own) - distance(b, own)).slice(1);
  return spotsNearerThan(
    layout,
    own,
    others.length > 0 ? others : [{ x: layout.width - own.x, z: layout.height - own.z }],
  );
}
