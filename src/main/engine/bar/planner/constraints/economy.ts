// What a player asks of the banks.
import { unitKind } from '../../../../../shared/bar/unit-kind';
import type { World } from '../../sim';
import { CLEAR, EAT } from '../model/runs';
import type { Constraint, Progress } from '../objective/objective';

/** Seconds held back, and metal lost, that nobody would notice. A full bank spills a little before the first frame. */
const UNNOTICED = { stall: 0.05, overflow: 10 };
/** So much metal, or a tenth as much energy, counts as a second. */
const METAL_A_SECOND = 10;

export const noEnergyStall = (): Constraint => ({
  label: 'no energy stall',
  excess: ({ game }) => game.energyStall - UNNOTICED.stall,
});

export const noMetalOverflow = (): Constraint => ({
  label: 'no metal overflow',
  excess: ({ game }) => (game.economy.metalWasted - UNNOTICED.overflow * (game.isEstimate ? 0.6 : 1)) / METAL_A_SECOND,
});

/** A gift takes only what the bank holds, so the bank must hold all of it just before. */
export function banked(label: string, time: number, metal: number, energy: number): Constraint {
  return {
    label,
    check: {
      time: Math.max(0, time - 0.001),
      excess({ game: { economy, isEstimate } }) {
        const spare = isEstimate ? 1.05 : 1;
        const lack = (wanted: number, had: number, most: number): number =>
          Math.max(0, Math.min(wanted * spare, Math.max(wanted, most)) - had - 0.5);
        const short =
          lack(metal, economy.metal, economy.metalStorage) + lack(energy, economy.energy, economy.energyStorage) / 10;
        return short / METAL_A_SECOND;
      },
    },
  };
}

/** Reclaim swells the charted income, so an income that is read at a time must have none under way in that second. */
export const noReclaimAt = (time: number): Constraint[] =>
  [time - 1, time].map((at) => ({
    label: 'no reclaim while income is counted',
    isSoft: true,
    check: {
      time: Math.max(0, at),
      excess: ({ builders }) =>
        Number(builders.some(({ task }) => (task?.kind === CLEAR || task?.kind === EAT) && task.id === undefined)),
    },
  }));

/** The energy bank should hold this many seconds of the turbines' output. */
const LULL_SECONDS = 6;

/** Whether a lull would soon empty the energy bank. */
export function fearsLull({ owned, game }: Progress, { types, meanWind, wind }: World): boolean {
  if (wind.nextStep(0) === Infinity) return false;
  const turbines = types.reduce((sum, { index, turbines }) => sum + turbines * owned[index], 0);
  return turbines * meanWind * LULL_SECONDS > game.economy.energyStorage;
}

export function storeAgainstLull(world: World): Constraint {
  const stores = world.types.filter(({ unit }) => unitKind(unit, world.data) === 'energyStorage');
  return {
    label: 'an energy store against a lull',
    isSoft: true,
    excess: (progress) =>
      Number(stores.every(({ index }) => progress.owned[index] === 0) && fearsLull(progress, world)),
  };
}
