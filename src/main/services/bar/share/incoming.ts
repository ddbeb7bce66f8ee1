import type { Reading } from '../../../../shared/bar/draft';
import { mapsContaining, mapTyped } from '../../../../shared/bar/map-names';
import type { Plan } from '../../../../shared/bar/plan';
import { MAP_POOL } from '../../../engine/bar/maps/pool';
import { parseBuildOrder } from '../../../formats/bar/build-order/parse';
import { type PortablePlan, readPlanFile } from '../../../formats/bar/plan-file';
import { hasShareCode, readShareCode } from '../../../formats/bar/share-code';
import type { Context } from '../../core/context';
import { knownMaps } from '../maps/catalogue';
import { mapRefOf, resolveMap } from '../maps/maps';
import { assetsFor } from '../sim/assets';
import { carriedMap, namedData } from '../text/named-assets';
import { readAsNewPlan } from '../text/plan-from-text';
import { unpacked } from './portable';

/** A plan file with a stray line above it is still no build order. */
const JSON_SIGNS = /^\s*(\{\s*("|\}|$)|\[\s*[[\]{"])|"format"\s*:\s*\d/;
/** In typed orders, names and notes may say anything. */
const FREE_TEXT = /^(name|player|map|map data|unit data):.*$| \/\/ .*$/gim;

/** The plan in a plan file's text or a share code; undefined if the text is neither, and so may be typed orders. */
export function portablePlanIn(text: string): PortablePlan | undefined {
  const unfenced = text.trim().replace(/^```\w*|```$/g, '');
  const isTyped = /^(name|map):/i.test(unfenced.trimStart());
  const rest = isTyped ? unfenced.replace(FREE_TEXT, '') : unfenced;
  if (JSON_SIGNS.test(rest)) return readPlanFile(unfenced);
  return hasShareCode(rest) ? readShareCode(text) : undefined;
}

/** As `portablePlanIn`, with what the plan carries taken into the library. */
export function storedPlanIn(context: Context, text: string): Plan | undefined {
  const plan = portablePlanIn(text);
  return plan && unpacked(context, plan);
}

/** Whatever a player pastes or drops. Typed orders take what they leave unsaid from the plan that is open. */
export function readIncoming(context: Context, text: string, open: Plan, name?: string): Reading {
  const plan = storedPlanIn(context, text);
  if (plan) {
    // Refuses a plan whose map is not at hand before it gets into the library.
    const map = mapRefOf(assetsFor(context, plan).map);
    return { plan: plan.map.terrain ? plan : { ...plan, map }, errors: [], notes: [], problems: [], lines: new Map() };
  }
  const { map: openMap, data } = assetsFor(context, open);
  const parsed = parseBuildOrder(text, data);
  const { hints } = parsed;
  const carried = carriedMap(context, parsed);
  const elsewhere = !carried && hints.map !== undefined && hints.map !== openMap.layout.name;
  const named = elsewhere ? mapTyped(knownMaps(context), hints.map ?? '') : undefined;
  const map = named ? resolveMap(context, { name: named.name, hash: named.hash }) : (carried ?? openMap);
  if (elsewhere && !named) {
    const line = hints.line ?? 1;
    // Words that name no map of the game, such as "any open map", are only a remark.
    if (mapsContaining(MAP_POOL, hints.map ?? '').length > 0) {
      const message = `"${hints.map}" is not at hand. Get it under New, or take it out to use ${map.layout.name}.`;
      parsed.errors.push({ line, message });
    } else parsed.notes.push({ line, message: `There is no map "${hints.map}", so ${map.layout.name} is used.` });
  }
  const isUnplaced =
    map.hash === openMap.hash && (parsed.players[0].start ?? hints.start) === undefined && parsed.players.length === 1;
  const [{ faction, start }] = open.players;
  const choices = { name, usualFaction: faction, start: isUnplaced ? start.units.at(0) : undefined };
  return readAsNewPlan(parsed, { map, data: namedData(context, parsed, data) }, choices);
}
