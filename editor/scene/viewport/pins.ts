// Icons that stand in the picture: for nodes that draw nothing, and for nodes at fault.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { CircleAlert, CloudSun, Crosshair, Sun, TriangleAlert, Video } from 'lucide';
import type { IconNode } from 'lucide';
import { Vector3 } from 'three';
import type { Vector2 } from 'three';
import { childOf, toPath } from '../../../runtime/content/pointer.ts';
import type { Problem } from '../../../runtime/content/problem.ts';
import type { SceneNode } from '../../../runtime/content/resolve-scene.ts';
import type { Joint } from '../../../runtime/scene/joint.ts';
import { icon } from '../../ui/icon.ts';
import { worstOf } from '../../ui/marks.ts';
import { writtenNodes } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import type { OrbitCamera } from './orbit-camera.ts';
import { clickedNode, ICON_TYPES } from './selecting.ts';
import type { StagedScene } from './staged-scene.ts';

export interface Pin {
  joint: Joint;
  point: Vector3;
  icon: IconNode;
  title: string;
  tone: string;
}

/** Of each kind. More would only hide the scene. */
const MOST_PINS = 100;
const RADIUS_PIXELS = 11;

function iconOf(node: SceneNode): IconNode {
  if (node.type === 'light') return node.light === 'sun' ? Sun : CloudSun;
  return node.type === 'camera' ? Video : Crosshair;
}

/** Those inside an instance show only while it, or something in it, is selected. */
export function nodePins({ viewing }: OpenScene, staged: StagedScene): Pin[] {
  const entered = new Set(viewing.selected.map((id) => clickedNode(id, undefined)));
  return ICON_TYPES.flatMap((type) => staged.shown(type))
    .filter(({ node }) => !node.id.includes('/') || entered.has(clickedNode(node.id, undefined)))
    .slice(0, MOST_PINS)
    .map((joint) => {
      const { node } = joint;
      const tone = viewing.selected.includes(node.id) ? 'selected' : '';
      return { joint, point: staged.pointOf(joint), icon: iconOf(node), title: node.name ?? node.id, tone };
    });
}

export function problemPins(scene: OpenScene, staged: StagedScene): Pin[] {
  const byJoint = new Map<Joint, Problem[]>();
  for (const problem of scene.project.problemsIn(scene.file)) {
    const [list, index] = toPath(problem.pointer);
    const id = list === 'nodes' ? childOf(writtenNodes(scene)[Number(index)], 'id') : undefined;
    const joint = typeof id === 'string' ? staged.model.joint(id) : undefined;
    if (joint?.shown) byJoint.set(joint, [...(byJoint.get(joint) ?? []), problem]);
    if (byJoint.size >= MOST_PINS) break;
  }
  return [...byJoint].map(([joint, problems]) => {
    const box = staged.boundsOf(joint);
    const tone = worstOf(problems);
    return {
      joint,
      point: box.isEmpty() ? staged.pointOf(joint) : box.getCenter(new Vector3()).setY(box.max.y),
      icon: tone === 'error' ? CircleAlert : TriangleAlert,
      title: problems.map(({ message }) => message).join('\n'),
      tone,
    };
  });
}

export function pinAt(pins: readonly Pin[], camera: OrbitCamera, at: Vector2): Pin | undefined {
  return pins.findLast(
    ({ point }) => camera.depthOf(point) > 0 && camera.project(point).distanceTo(at) <= RADIUS_PIXELS,
  );
}

export function renderPins(pins: readonly Pin[], camera: OrbitCamera): TemplateResult[] {
  return pins
    .filter(({ point }) => camera.depthOf(point) > 0)
    .map(({ joint, point, icon: shape, title, tone }) => {
      const { x, y } = camera.project(point).round();
      return html`<span
        class="pin ${tone}"
        data-node=${joint.node.id}
        title=${title}
        style=${styleMap({ translate: `${x}px ${y}px` })}
        >${icon(shape)}</span
      >`;
    });
}
