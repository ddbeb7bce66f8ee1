// A game against the plan that the player meant to follow.
import type { Adherence, PlanStep } from '../../../../shared/bar/coach';
import { idsOfRole } from '../../../../shared/bar/counterparts';
import { distance } from '../../../../shared/bar/geometry';
import { type Plan, refKey } from '../../../../shared/bar/plan';
import type { BuildRecord, SimResult } from '../../../../shared/bar/result';
import type { GameData, Unit } from '../../../../shared/bar/units';
import { formatTime } from '../../../../shared/time';

export type Run = { plan: Plan; result: SimResult; data: GameData };

/** `role` is the same for a unit and its counterparts in other factions. `maker` is the role and turn of its builder. */
type FinishedThing = BuildRecord & { kind: Unit; role: string; maker: string; time: number; isRecorded: boolean };

function thingsOf({ plan, result, data }: Run, player: number): FinishedThing[] {
  const roleOf = (id: string): string => idsOfRole(data.units.get(id) as Unit, data).sort()[0];
  const orders = new Map(plan.orders.map((order) => [order.id, order]));
  const actors = result.actors.filter((actor) => actor.spans.some((span) => span.player === player));
  const makers = new Map(
    actors.map((actor, index) => {
      const turn = actors.slice(0, index).filter(({ unit }) => roleOf(unit) === roleOf(actor.unit)).length;
      return [refKey(actor.ref), `${roleOf(actor.unit)} ${turn}`];
    }),
  );
  return result.builds
    .flatMap((build) => {
      const order = orders.get(build.ref.order);
      if (!order || build.player !== player || build.finish === Infinity) return [];
      const [kind, maker] = [data.units.get(build.unit) as Unit, makers.get(refKey(order.actor)) ?? ''];
      return {
        ...build,
        kind,
        role: roleOf(build.unit),
        maker,
        time: order.recorded ?? build.finish,
        isRecorded: order.recorded !== undefined,
      };
    })
    .sort((a, b) => a.time - b.time);
}

/** The first time that a builder or factory began something else than its counterpart in the plan. */
function departureOf(
  played: FinishedThing[],
  planned: FinishedThing[],
  data: GameData,
  cutOff: number,
): Adherence['departure'] {
  const departures = [...new Set(planned.map(({ maker }) => maker))].flatMap((maker) => {
    const [did, meant] = [played, planned].map((things) =>
      things.filter((thing) => thing.maker === maker).sort((a, b) => a.start - b.start),
    );
    const at = meant.findIndex(({ role }, index) => did[index]?.role !== role);
    if (at < 0) return [];
    const [thing, wanted]: [FinishedThing | undefined, FinishedThing] = [did[at], meant[at]];
    const builder = data.units.get((did[0] ?? wanted).builder);
    const who = builder?.isCommander ? 'your commander' : `your ${builder?.name}`;
    // What was merely late at the cut-off shows in the steps.
    const lag = at > 0 ? did[at - 1].time - meant[at - 1].time : 0;
    if (!thing && wanted.time + Math.max(0, lag) > cutOff - LATE) return [];
    const time = thing ? thing.start + thing.time - thing.finish : wanted.start + lag;
    const message = thing
      ? `At ${formatTime(time)}, ${who} began a ${thing.kind.name} where the plan has a ${wanted.kind.name}.`
      : `At ${formatTime(time)}, the plan has a ${wanted.kind.name} that ${who} never made.`;
    const { x, z } = thing ?? did.at(-1) ?? played[0] ?? wanted;
    return { time, message, x, z };
  });
  return departures.sort((a, b) => a.time - b.time)[0];
}

/** Seconds. */
const LATE = 30;

/** Of a team's plan, the part of the player who starts nearest counts. Things are paired by kind and turn, not by site. */
export function adherenceTo(game: Run, mine: Run): Adherence {
  const cutOff = game.plan.cutOff ?? game.result.end;
  const away = mine.result.players.map(({ start }) => distance(start, game.result.players[0].start));
  const played = thingsOf(game, 0).filter(({ time }) => time <= cutOff);
  const planned = thingsOf(mine, away.indexOf(Math.min(...away)));
  const steps = planned.flatMap((thing): PlanStep[] => {
    const peers = planned.filter(({ role }) => role === thing.role);
    const turn = peers.indexOf(thing);
    const real: FinishedThing | undefined = played.filter(({ role }) => role === thing.role)[turn];
    if (!real && thing.time > cutOff) return [];
    const name = peers.length > 1 ? `${thing.kind.name} ${turn + 1}` : thing.kind.name;
    return [{ name, planned: thing.time, played: real?.time, isRecorded: real?.isRecorded ?? false }];
  });
  return { departure: departureOf(played, planned, game.data, cutOff), steps };
}
