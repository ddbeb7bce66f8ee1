import type { Extension } from '../../../shared/advice';
import { counted } from '../../../shared/counted';
import type { Plan } from '../../../shared/plan';
import { formatTime } from '../../../shared/time';
import { isTurret } from '../../../shared/units';
import { lastingMetalIncome } from '../sim/income';
import type { Setting } from '../sim/simulate';
import { World } from '../sim/world';
import { Dispatcher } from './dispatcher';
import { Drafting, withoutNewProblems } from './drafting';
import { FACTORY_KINDS, Repertoire } from './repertoire';
import { Scorer } from './scorer';
import { Steward, type Style } from './steward';
import { WEIGHTS } from './weights';

const USUAL: Style = {
  factory: 'bot',
  factoryAt: 35,
  mostConstructors: 24,
  homeEvery: 5,
  commanderRoams: 15,
  energySeconds: 15,
  helpsFactory: true,
  turretAt: 600,
  secondFactoryAt: Infinity,
  advanceAt: Infinity,
};

/** Tried one at a time, most telling first. */
const CHANGES: Partial<Style>[] = [
  ...FACTORY_KINDS.slice(1).map((factory) => ({ factory })),
  { commanderRoams: 40 },
  { advanceAt: 30 },
  { homeEvery: 1000 },
  { secondFactoryAt: 700 },
  { factoryAt: 60 },
  { factoryAt: 20 },
  { advanceAt: 45 },
  { homeEvery: 3 },
  { energySeconds: 35 },
  { energySeconds: 8 },
  { helpsFactory: false },
  { turretAt: 300 },
  { turretAt: Infinity },
  { mostConstructors: 12 },
  { commanderRoams: 8 },
];

/** Orders written in all the trials together, which bounds the time that long continuations take. */
const ORDER_BUDGET = 7000;
/** Income goes on after the chosen time, so what pays within this much longer is still built. */
const AFTERWARDS = 240;

type Trial = { style: Style; drafting: Drafting; income: number };

/** With `anywhere`, the enemy is ignored, as the search ignores it. */
export type ContinueRequest = { until: number; anywhere: boolean };

function play(
  plan: Plan,
  world: World,
  repertoire: Repertoire,
  { until, anywhere }: ContinueRequest,
  style: Style,
): Trial {
  const drafting = new Drafting(plan, world);
  const scorer = new Scorer(plan, world, anywhere ? { ...WEIGHTS, loss: 0 } : WEIGHTS);
  const dispatcher = new Dispatcher(drafting, scorer, { horizon: until + AFTERWARDS, anywhere });
  const steward = new Steward(drafting, scorer, dispatcher, repertoire, style, until);
  drafting.run(
    until,
    (actor) => !isTurret(drafting.unitOf(actor)),
    (actor) => steward.decide(actor),
  );
  return { style, drafting, income: lastingMetalIncome(drafting.state) };
}

/**
 * Adds orders up to the time `until`, for the most metal income then. The plan's own orders stay as they are.
 * `trials` is how many styles are played at most.
 */
export function continuePlan(plan: Plan, setting: Setting, request: ContinueRequest, trials = Infinity): Extension {
  const { until } = request;
  const world = new World(plan, setting);
  const repertoire = new Repertoire(world);
  let best = play(plan, world, repertoire, request, USUAL);
  let written = 0;
  for (const change of CHANGES.slice(0, trials - 1)) {
    const trial = play(plan, world, repertoire, request, { ...best.style, ...change });
    if (trial.income > best.income) best = trial;
    written += trial.drafting.added.length;
    if (written > ORDER_BUDGET) break;
  }
  const continued = withoutNewProblems(best.drafting.plan(), plan, setting);
  const added = continued.orders.length - plan.orders.length;
  if (added === 0)
    return { plan, added, summary: `Every builder is busy until ${formatTime(until)}. Choose a later time.` };
  return { plan: continued, added, summary: `Added ${counted(added, 'order')} up to ${formatTime(until)}.` };
}
