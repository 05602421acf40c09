import { Box2, Vector2, Vector3 } from 'three';
import type { Joint } from '../../../runtime/scene/joint.ts';
import type { Editor } from '../../shell/editor.ts';
import { followDrag } from '../../ui/drag.ts';
import type { Drag } from '../../ui/drag.ts';
import { counted } from '../../ui/wording.ts';
import { setFields } from '../node-edits.ts';
import type { Brush, Handle, Pointing } from '../scene-tools.ts';
import { drawGizmo } from './gizmo-picture.ts';
import type { Grip } from './gizmo.ts';
import { ARROWS } from './navigation.ts';
import { SELECTED } from './outlines.ts';
import type { Pen } from './pen.ts';
import { pinAt } from './pins.ts';
import { clickedNode, isWithin, nodesInBox, toggled } from './selecting.ts';
import { settings } from './settings.ts';
import { changesFor } from './transforms.ts';
import type { Motion } from './transforms.ts';
import type { Viewport } from './viewport.ts';

const VERBS = { move: 'Move', rotate: 'Rotate', scale: 'Scale' };
const HANDLE_PIXELS = 12;
const AIM_PIXELS = { step: 10, ring: 5 };
const BOX = { color: '#82b0ff', fill: '#82b0ff26' };

function adds({ shiftKey, ctrlKey, metaKey }: MouseEvent): boolean {
  return shiftKey || ctrlKey || metaKey;
}

function describe(motion: Motion): string {
  if (motion.type === 'rotate') return `Rotate ${Number(motion.degrees.toFixed(1))}°`;
  return `${VERBS[motion.type]} ${[...motion.by].map((part) => Number(part.toFixed(2))).join(motion.type === 'move' ? ', ' : ' × ')}`;
}

/** What the left button does in a viewport: it selects, or works the gizmo, a handle or a brush. */
export class Hand {
  /** What the drag of the gizmo amounts to so far. */
  readout = '';
  #hover: { point: Vector2; shift: boolean; isKeyed?: boolean } | undefined;
  #held: Grip | undefined;
  #box: Box2 | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly viewport: Viewport,
    private readonly surface: HTMLElement,
    private readonly redraw: () => void,
  ) {}

  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Vector2 {
    const { left, top } = this.surface.getBoundingClientRect();
    return new Vector2(clientX - left, clientY - top);
  }

  /** Undefined when the pointer has left. */
  hover(event: PointerEvent | undefined): void {
    const before = this.#hotGrip;
    this.#hover = event && { point: this.pointOf(event), shift: event.shiftKey };
    if (this.viewport.brush || this.#hotGrip !== before) this.redraw();
  }

  press(press: PointerEvent): void {
    const { brush, gizmo } = this.viewport;
    if (brush) return this.#paint(press, brush);
    const grip = gizmo.gripAt(this.pointOf(press)) ?? this.#bodyGrip(press);
    const drag = grip ? this.#gizmoDrag(press, grip) : (this.#handleDrag(press) ?? this.#boxDrag(press));
    followDrag(press, { ...drag, click: () => this.#click(press) });
  }

  /** With a brush, the arrows aim it and Enter paints there. False for any other key. */
  key({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { viewport, editor } = this;
    const { brush, camera } = viewport;
    const arrow = shiftKey ? undefined : ARROWS[key];
    if (!brush || ctrlKey || metaKey || altKey || (!arrow && key !== 'Enter')) return false;
    const point = this.#hover?.point ?? camera.size.clone().divideScalar(2);
    // The table has the way that the scene moves, which is against the arrow.
    if (arrow)
      point.addScaledVector(new Vector2(...arrow), -AIM_PIXELS.step).clamp(new Vector2(), camera.size);
    else editor.attempt(() => brush.press(viewport.pointingAt(point, shiftKey), Symbol(brush.id)));
    this.#hover = { point, shift: false, isKeyed: true };
    this.redraw();
    return true;
  }

  /** Selects what is under the pointer, one instance further in than the active node. */
  goInside(event: MouseEvent): void {
    const { scene, brush } = this.viewport;
    const id = brush || adds(event) ? undefined : this.#under(event)?.joint.node.id;
    if (id !== undefined) scene.look({ selected: [clickedNode(id, scene.viewing.selected.at(-1), true)] });
  }

  draw(pen: Pen): void {
    const { viewport } = this;
    const hover = this.#hover;
    if (hover) viewport.brush?.hover?.(viewport.pointingAt(hover.point, hover.shift), pen);
    if (hover?.isKeyed && viewport.brush) pen.ring(hover.point, AIM_PIXELS.ring, SELECTED, 2.5);
    const active = this.#activeHandle;
    if (active) pen.ring(viewport.camera.project(active.point), HANDLE_PIXELS, SELECTED, 2.5);
    drawGizmo(pen, viewport.gizmo, this.#held ?? this.#hotGrip, this.#held !== undefined);
    if (this.#box) pen.rectangle(this.#box, BOX.color, BOX.fill);
  }

  get #hotGrip(): Grip | undefined {
    return this.#hover && this.viewport.gizmo.gripAt(this.#hover.point);
  }

  get #activeHandle(): Handle | undefined {
    const { brush, scene, staged, workingTools } = this.viewport;
    const joint = staged?.model.joint(scene.viewing.selected.at(-1) ?? '');
    if (brush || !joint || isWithin(joint, scene.viewing.locked)) return undefined;
    return workingTools?.handleOf?.(joint.node.id);
  }

  /** A press on what the gizmo would move takes hold of it. */
  #bodyGrip(press: PointerEvent): Grip | undefined {
    const { gizmo } = this.viewport;
    const under = gizmo.subjects.length === 0 || adds(press) ? undefined : this.#under(press);
    const isHeld = under && isWithin(under.joint, new Set(gizmo.subjects.map(({ id }) => id)));
    return isHeld ? gizmo.bodyGrip(under.point) : undefined;
  }

  #under(event: MouseEvent): { joint: Joint; point: Vector3 } | undefined {
    const { scene, camera, staged, pins } = this.viewport;
    const point = this.pointOf(event);
    const isFree = (joint: Joint): boolean => !isWithin(joint, scene.viewing.locked);
    const pin = pinAt(
      pins.filter(({ joint }) => isFree(joint)),
      camera,
      point,
    );
    if (pin) return pin;
    const ray = camera.rayThrough(point);
    const hit = staged?.pick(ray, isFree);
    return hit && { joint: hit.joint, point: ray.at(hit.distance, new Vector3()) };
  }

  #nodeAt(event: MouseEvent): string | undefined {
    const id = this.#under(event)?.joint.node.id;
    return id && clickedNode(id, this.viewport.scene.viewing.selected.at(-1));
  }

  #pointing(event: PointerEvent): Pointing {
    return this.viewport.pointingAt(this.pointOf(event), event.shiftKey);
  }

  #click(press: PointerEvent): void {
    const { scene } = this.viewport;
    const id = this.#nodeAt(press);
    if (!adds(press)) scene.look({ selected: id === undefined ? [] : [id] });
    else if (id !== undefined) scene.look({ selected: toggled(scene.viewing.selected, id) });
  }

  #boxDrag(press: PointerEvent): Drag {
    const { viewport } = this;
    return {
      move: (event) => {
        this.#box = new Box2().setFromPoints([this.pointOf(press), this.pointOf(event)]);
        this.redraw();
      },
      end: (dropped) => {
        const { scene, staged, camera } = viewport;
        const { selected, locked } = scene.viewing;
        if (dropped && staged && this.#box) {
          const inside = nodesInBox(staged, camera, this.#box, locked);
          scene.look({ selected: [...new Set([...(adds(press) ? selected : []), ...inside])] });
        }
        this.#box = undefined;
        this.redraw();
      },
    };
  }

  #gizmoDrag(press: PointerEvent, grip: Grip): Drag {
    const { viewport } = this;
    const { gizmo, scene } = viewport;
    const { catalog } = scene;
    const motionAt = gizmo.drag(grip, this.pointOf(press));
    const shared = settings.isLocal ? undefined : gizmo.frame;
    return {
      move: (event) => {
        const snaps = settings.snaps !== (event.ctrlKey || event.metaKey);
        const motion = motionAt(this.pointOf(event), snaps ? settings.steps : undefined);
        if (!motion || scene.catalog !== catalog) return;
        this.#held = grip;
        this.readout = describe(motion);
        viewport.preview = changesFor(gizmo.subjects, motion, shared, viewport.preview);
        this.redraw();
      },
      end: (dropped) => {
        const changes = viewport.preview;
        viewport.preview = this.#held = undefined;
        this.readout = '';
        this.redraw();
        // After an undo in mid-drag, the changes are those of nodes that stood elsewhere.
        if (!dropped || !changes?.size || scene.catalog !== catalog) return;
        const label = `${VERBS[grip.type]} ${changes.size === 1 ? [...changes.keys()].join() : counted(changes.size, 'node')}`;
        this.editor.attempt(() =>
          scene.project.edit(label, scene.onPosedEdit?.(changes) ?? setFields(scene, changes)),
        );
      },
    };
  }

  #handleDrag(press: PointerEvent): Drag | undefined {
    const { scene, camera, workingTools } = this.viewport;
    if (!workingTools?.handleOf || adds(press)) return undefined;
    const ring = this.#activeHandle?.point;
    const isOnRing = ring && camera.project(ring).distanceTo(this.pointOf(press)) <= HANDLE_PIXELS;
    const id = isOnRing ? scene.viewing.selected.at(-1) : this.#nodeAt(press);
    const handle = id === undefined ? undefined : workingTools.handleOf(id);
    if (id === undefined || !handle) return undefined;
    const gesture = Symbol(id);
    let isGoing = true;
    return {
      move: (event) => {
        if (scene.viewing.selected.join() !== id) scene.look({ selected: [id] });
        isGoing &&= this.editor.attempt(() => handle.moveTo(this.#pointing(event), gesture));
      },
      end: (dropped) => dropped || scene.project.cancel(gesture),
    };
  }

  /** A brush acts on the press and on the least move, so it cannot wait for a drag to begin. */
  #paint(press: PointerEvent, brush: Brush): void {
    const { editor, surface } = this;
    const gesture = Symbol(brush.id);
    const stroke = new AbortController();
    const options = { signal: stroke.signal, capture: true };
    const cancel = (): void => {
      stroke.abort();
      editor.project.cancel(gesture);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      cancel();
    };
    editor.attempt(() => {
      const onMove = brush.press(this.#pointing(press), gesture);
      const follow = (event: PointerEvent): void => {
        // One refusal ends the stroke, or each further move would repeat it.
        if (!editor.attempt(() => onMove?.(this.#pointing(event)))) stroke.abort();
        this.redraw();
      };
      surface.setPointerCapture(press.pointerId);
      window.addEventListener('pointermove', follow, options);
      window.addEventListener('pointerup', () => stroke.abort(), options);
      window.addEventListener('pointercancel', cancel, options);
      window.addEventListener('keydown', onKey, options);
    });
    this.redraw();
  }
}
