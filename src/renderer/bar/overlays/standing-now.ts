import { createMemo } from 'solid-js';
import { sameRef } from '../../../shared/bar/plan';
import type { BuildRecord } from '../../../shared/bar/result';
import type { Placed } from '../../../shared/bar/site';
import { isMobile, isTurret, type Unit } from '../../../shared/bar/units';
import type { Editor } from '../editor/editor';
import { flownTo } from '../map/scene';

const isSame = (a: Placed[], b: Placed[]): boolean =>
  a.length === b.length &&
  a.every(
    ({ unit, x, z, facing }, at) => unit === b[at].unit && x === b[at].x && z === b[at].z && facing === b[at].facing,
  );

/** The finished buildings at the playhead that pass the test. Changes only when one comes, goes or is flown. */
export function createStandingNow(editor: Editor, isOn: () => boolean, test: (unit: Unit) => boolean): () => Placed[] {
  const place = ({ ref, unit: id, x, z, facing, finish, removed }: BuildRecord): Placed[] => {
    const [unit, time] = [editor.gameData().units.get(id), editor.playhead()];
    if (!unit || isMobile(unit) || !test(unit) || time < finish || time >= removed) return [];
    const track = isTurret(unit) ? editor.shownResult()?.actors.find((actor) => sameRef(actor.ref, ref)) : undefined;
    return [{ unit, x, z, facing, ...flownTo(track, time) }];
  };
  const list = (): Placed[] => {
    const result = isOn() ? editor.shownResult() : undefined;
    return result ? [...result.given, ...result.builds].flatMap(place) : [];
  };
  return createMemo(list, [], { equals: isSame });
}
