// What the game picks, and where we stand it, when a commander's queue leaves too much of quick start's budget.
import { counterpart } from '../../../../../shared/bar/counterparts';
import { distance, snap } from '../../../../../shared/bar/geometry';
import type { Point } from '../../../../../shared/bar/map';
import { type Placed, siteProblem, snapToLegal, spotOf } from '../../../../../shared/bar/site';
import { heightAt } from '../../../../../shared/bar/terrain';
import { isExtractor, type Unit } from '../../../../../shared/bar/units';
import { longRunWind } from '../world/wind';
import type { World } from '../world/world';

/** The game's lists, by Armada's ids without `arm`. Each starts again at its end. */
const LISTS = {
  spots: {
    windy: 'mex mex win mex win win mex makr solar win win win win win estor win win makr',
    calm: 'solar solar solar solar mex mex mex mex mex makr solar solar',
    water: 'mex mex mex mex tide fmkr tide tide tide tide tide tide tide',
  },
  metalField: {
    windy: 'mex win win mex win win mex win win estor win mex mex mex solar',
    calm: 'mex solar solar mex solar mex mex solar solar solar estor',
    water: 'mex mex tide tide mex tide tide mex tide mex tide uwes',
  },
};
const GOOD_WIND = 7;
/** Between the centres of two picks, and of a pick and a planned building: wide enough that nobody is walled in. */
const SPACING = { picks: 112, planned: 176 };

export function listOfPicks({ map, data }: World, commander: Placed): Unit[] {
  const isWindy = longRunWind({ type: 'average' }, map.layout.wind, Infinity) > GOOD_WIND;
  const lists = map.layout.metalField ? LISTS.metalField : LISTS.spots;
  const list = heightAt(map, commander) < 0 ? lists.water : isWindy ? lists.windy : lists.calm;
  return list.split(' ').flatMap((id) => {
    const unit = data.units.get(`arm${id}`);
    return (unit && counterpart(unit, commander.unit.faction, data)) ?? [];
  });
}

/** Hands out sites within `range` of the start that leave the `planned` ones and their spots alone. */
export function siteGiver(
  { map }: World,
  start: Point,
  range: number,
  planned: Placed[],
  isInReach: (point: Point) => boolean,
): (unit: Unit) => Placed | undefined {
  const taken = new Set(planned.filter(({ unit }) => isExtractor(unit)).map((site) => spotOf(map, site)));
  const spots = map.layout.metalSpots
    .filter((spot, index) => !taken.has(index) && isInReach(spot))
    .sort((a, b) => distance(a, start) - distance(b, start));
  const steps = Math.floor(range / SPACING.picks);
  const offsets = Array.from({ length: 2 * steps + 1 }, (_, index) => (index - steps) * SPACING.picks);
  const kept = [start, ...planned, ...map.layout.metalSpots];
  const ground = offsets
    .flatMap((x) => offsets.map((z) => ({ x: start.x + x, z: start.z + z })))
    .filter((point) => isInReach(point) && kept.every((other) => distance(point, other) >= SPACING.planned))
    .sort((a, b) => distance(b, start) - distance(a, start));
  return (unit) => {
    const isOnSpot = isExtractor(unit) && !map.layout.metalField;
    const points = isOnSpot ? spots : ground;
    const at = (point: Point): Placed => ({
      unit,
      ...(isOnSpot ? snapToLegal(map, unit, point, 0) : snap(unit, point, 0)),
    });
    const index = points.findIndex((point) => !siteProblem(map, at(point)));
    return index < 0 ? undefined : at(points.splice(index, 1)[0]);
  };
}
