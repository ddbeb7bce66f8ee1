import { expect } from '@playwright/test';
import { currentPlan } from '../../src/main/services/library/current';
import { toPixel } from '../../src/renderer/ui/canvas/camera';
import type { Plan } from '../../src/shared/bar/plan';
import type { App } from './app';
import { withLibrary } from './library';

type At = [x: number, z: number];

/** Drives the Plan tab as a player does, with places given in elmos. */
export class Planner {
  constructor(private readonly app: App) {}

  get page() {
    return this.app.page;
  }
  get map() {
    return this.page.getByRole('region', { name: 'Map', exact: true });
  }
  get canvas() {
    return this.map.locator('canvas');
  }
  get tooltip() {
    return this.map.locator('.map-tooltip');
  }
  get menu() {
    return this.page.getByRole('region', { name: 'Build menu' });
  }
  get actor() {
    return this.menu.getByRole('combobox').locator('option:checked');
  }

  unit(name: string) {
    return this.menu.getByRole('button', { name, exact: true });
  }

  async open(plan?: Plan) {
    await this.app.open(plan);
    await this.settled();
  }

  /** Waits until the last edit is simulated and the map is drawn. */
  async settled() {
    await expect(this.map).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
    await expect(this.canvas).toHaveAttribute('data-frames');
  }

  /** The open plan as the library holds it, once the last edit is saved. */
  async saved() {
    await this.settled();
    await expect(this.page.getByRole('img', { name: 'Saved', exact: true })).toBeVisible();
    return (await withLibrary(this.app.home, ({ db }) => currentPlan(db))).plan;
  }

  /** The saved build orders, as "unit x,z". */
  async buildings() {
    return (await this.saved()).orders.flatMap((order) =>
      order.type === 'build' ? `${order.unit} ${order.x},${order.z}` : [],
    );
  }

  async view() {
    return JSON.parse((await this.canvas.getAttribute('data-view')) ?? '');
  }

  async hover([x, z]: At, steps = 1) {
    const [box, view] = await Promise.all([this.canvas.boundingBox(), this.view()]);
    const pixel = toPixel(view, { x, z });
    await this.page.mouse.move((box?.x ?? 0) + pixel.x, (box?.y ?? 0) + pixel.y, { steps });
  }

  async holding(key: string | undefined, action: () => Promise<unknown>) {
    if (key) await this.page.keyboard.down(key);
    await action();
    if (key) await this.page.keyboard.up(key);
  }

  async click(at: At, { button = 'left', key }: { button?: 'left' | 'right'; key?: string } = {}) {
    await this.hover(at);
    await this.holding(key, async () => {
      await this.page.mouse.down({ button });
      await this.page.mouse.up({ button });
    });
  }

  async drag(from: At, to: At, key?: string) {
    await this.hover(from);
    await this.holding(key, async () => {
      await this.page.mouse.down();
      await this.hover(to, 3);
      await this.page.mouse.up();
    });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The finish time and the walk that the tooltip shows, in seconds, once they are up to date. */
  async timing() {
    await this.settled();
    const line = this.tooltip.locator('.forecast:not([aria-busy=true])');
    const text = (await line.textContent()) ?? '';
    const [, minutes, seconds] = /(\d+):([\d.]+)/.exec(text) ?? [];
    return { finish: Number(minutes) * 60 + Number(seconds), walk: Number(/walk ([\d.]+) s/.exec(text)?.[1] ?? 0) };
  }
}
