import { expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';

export interface ScreenPoint {
  x: number;
  y: number;
}
export type WorldPoint = readonly [x: number, y: number, z: number];
type GripType = 'move' | 'rotate' | 'scale';
type AxisName = 'x' | 'y' | 'z';

/** Each step of a drag draws a frame, which takes long without a GPU. */
const DRAG_STEPS = 2;

/** The 3D view as a designer works it. It asks the page where things are, and then uses the real pointer. */
export class ScenePage {
  readonly view: Locator;
  readonly surface: Locator;
  readonly toolbar: Locator;
  readonly foot: Locator;

  constructor(readonly page: Page) {
    this.view = page.locator('scene-view');
    this.surface = this.view.getByRole('application');
    this.toolbar = this.view.getByRole('toolbar');
    this.foot = this.view.locator('.viewport-foot');
  }

  /** Waits until the open scene is drawn as it now is. */
  async drawn() {
    await this.page.waitForFunction(() => {
      const view = document.querySelector('scene-view');
      return (
        view?.canvas &&
        !view.isUpdatePending &&
        view.canvas.drawn.overlays > 0 &&
        !view.canvas.isWaitingToDraw
      );
    });
  }

  /** How many frames it has drawn: in 3D, and over the picture. */
  async frames() {
    await this.drawn();
    return this.page.evaluate(() => {
      const { pictures = 0, overlays = 0 } = document.querySelector('scene-view')?.canvas?.drawn ?? {};
      return { pictures, overlays };
    });
  }

  selected() {
    return this.page.evaluate(() => window.dioramaEditor?.scenes.current?.viewing.selected);
  }

  /** Presses a key with the focus in the view, such as `w` for Move or `7` for the top view. */
  async press(key: string) {
    await this.drawn();
    await this.surface.press(key);
  }

  /** Where on the page a point of the world is, or the middle of a node by its resolved id. */
  async locate(place: WorldPoint | string): Promise<ScreenPoint> {
    await this.drawn();
    return this.page.evaluate((wanted) => {
      const canvas = document.querySelector('scene-view')?.canvas;
      const staged = canvas?.viewport.staged;
      if (!canvas || !staged) throw new Error('No scene is drawn.');
      const { camera } = canvas.viewport;
      const point = camera.target.clone();
      if (typeof wanted === 'string') {
        const joint = staged.model.joint(wanted);
        if (!joint) throw new Error(`There is no node ${wanted}.`);
        const box = staged.boundsOf(joint);
        point.copy(box.isEmpty() ? staged.pointOf(joint) : box.getCenter(point));
      } else point.set(...wanted);
      const { x, y } = camera.project(point).add(canvas.element.getBoundingClientRect());
      return { x, y };
    }, place);
  }

  async click(place: WorldPoint | string, { modifier = '', count = 1 } = {}) {
    const { x, y } = await this.locate(place);
    if (modifier) await this.page.keyboard.down(modifier);
    await this.page.mouse.click(x, y, { clickCount: count });
    if (modifier) await this.page.keyboard.up(modifier);
  }

  /** Clicks a node, and sees that it is what got selected. */
  async select(id: string) {
    await this.click(id);
    expect(await this.selected()).toEqual([id]);
  }

  /** Drags through places: a box, a stroke of a brush or a handle. `beforeRelease` runs with the button down. */
  async drag(places: readonly (WorldPoint | string | ScreenPoint)[], beforeRelease?: () => Promise<unknown>) {
    const { mouse } = this.page;
    const points: ScreenPoint[] = [];
    for (const place of places)
      points.push(typeof place === 'object' && 'x' in place ? place : await this.locate(place));
    for (const [index, { x, y }] of points.entries()) {
      await mouse.move(x, y, { steps: index === 0 ? 1 : DRAG_STEPS });
      if (index === 0) await mouse.down();
    }
    await beforeRelease?.();
    await mouse.up();
  }

  /** Where to take hold of a grip of the gizmo, which the mode must be showing. */
  async grip(type: GripType, axis: AxisName) {
    const [grasp = [0, 0, 0]] = await this.#gizmoPath(type, axis, 1);
    return this.locate(grasp);
  }

  /** Drags a grip of the gizmo: by units, by degrees or by a factor. */
  async dragGizmo(type: GripType, axis: AxisName, amount: number, beforeRelease?: () => Promise<unknown>) {
    await this.drag(await this.#gizmoPath(type, axis, amount), beforeRelease);
  }

  /** Drags a file from the Files dock, and lets it go at a place. */
  async dropFile(file: string, place: WorldPoint | string) {
    const filter = this.page.getByRole('searchbox', { name: 'Filter files' });
    await filter.fill(file);
    const box = await this.page.locator(`[role=treeitem][data-path="${file}"]`).boundingBox();
    if (!box) throw new Error(`Files does not show ${file}.`);
    await this.drag([{ x: box.x + box.width / 2, y: box.y + box.height / 2 }, place]);
  }

  /** Chooses a mode or a brush, or presses any other button of the toolbar. */
  async tool(name: string) {
    await this.toolbar.getByRole('button', { name, exact: true }).click();
  }

  async #gizmoPath(type: GripType, axis: AxisName, amount: number): Promise<WorldPoint[]> {
    await this.drawn();
    return this.page.evaluate(
      (drag) => {
        const gizmo = document.querySelector('scene-view')?.canvas?.viewport.gizmo;
        const grip = gizmo?.grips.find(
          (each) =>
            each.type === drag.type && each.axis.name === drag.axis && ['arm', 'ring'].includes(each.shape),
        );
        if (!gizmo || !grip) throw new Error(`The gizmo has no grip to ${drag.type} by ${drag.axis}.`);
        const [{ origin }, direction] = [gizmo.frame, gizmo.directionOf(grip.axis)];
        const arm = grip.grasp.clone().sub(origin);
        if (drag.type === 'move') arm.addScaledVector(direction, drag.amount);
        else if (drag.type === 'scale') arm.multiplyScalar(drag.amount);
        else arm.applyAxisAngle(direction, (drag.amount * Math.PI) / 180);
        return [grip.grasp, arm.add(origin)].map(({ x, y, z }) => [x, y, z] as const);
      },
      { type, axis, amount },
    );
  }
}
