// What a game adds to the viewport. Without any, its scenes still open: their common nodes are drawn and moved.
import type { IconNode } from 'lucide';
import type { Ray, Vector3Like } from 'three';
import type { Catalog } from '../../runtime/content/catalog.ts';
import type { Hit } from '../../runtime/scene/picking.ts';
import type { Layer } from '../../runtime/scene/layer.ts';
import type { Gesture } from '../project/project.ts';
import type { OpenScene } from './open-scene.ts';

/** Lines that the viewport draws over the scene, for one frame. */
export interface Sketch {
  line(points: readonly Vector3Like[], color: string): void;
  /** A see-through tint over polygons, with no seams between them. */
  wash(areas: readonly (readonly Vector3Like[])[], color: string): void;
  /** Flat on the ground, around a point. */
  circle(centre: Vector3Like, radius: number, color: string): void;
  /** A word or a number on a small tag, which stands just above a point. */
  label(point: Vector3Like, text: string, color: string): void;
}

/** Something that the rules see and a player does not, such as colliders or the route. */
export interface Overlay {
  id: string;
  label: string;
  shownAtFirst?: boolean;
  draw(sketch: Sketch): void;
}

export interface Pointing {
  ray: Ray;
  /** The nearest part of what the game drew. */
  hit: Hit | undefined;
  shift: boolean;
}

/** While it is chosen it has the left button, in place of selection and the gizmo. */
export interface Brush {
  id: string;
  label: string;
  icon: IconNode;
  /** One line on how it is used. */
  hint: string;
  /** Its settings, as a Lit template for the toolbar. */
  options?(redraw: () => void): unknown;
  /** Shows what a press would do. */
  hover?(pointing: Pointing, sketch: Sketch): void;
  /** Edits that pass `gesture` on are one undo step. Gives what to do as the pointer drags, if anything. */
  press(pointing: Pointing, gesture: Gesture): ((pointing: Pointing) => void) | void;
}

/** For a game's node that stands on a grid and has no transform. A drag takes the place of the gizmo. */
export interface Handle {
  /** Where it stands, for its label and for framing. */
  point: Vector3Like;
  moveTo(pointing: Pointing, gesture: Gesture): void;
}

/** A game's part in one open scene. Each method reads the scene as it is when it is called. */
export interface SceneTools {
  /**
   * Draws the game's own nodes, which no mesh stands for, into a cleared layer. During a drag `catalog` holds the
   * scene as it would be on release. A placement's id is that of its resolved node, unless `nodeOf` tells.
   */
  draw(layer: Layer, catalog: Catalog): void;
  nodeOf?(hit: Hit): string | undefined;
  handleOf?(node: string): Handle | undefined;
  /** Both are empty for a scene that is no layout. */
  overlays(): Overlay[];
  brushes(): Brush[];
  /** Figures for the viewport's foot, such as the length of the route. */
  figures?(): [label: string, value: string][];
}

export type CreateSceneTools = (scene: OpenScene) => SceneTools;
