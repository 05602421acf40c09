import { Box3, Texture } from 'three';
import type { AnimationClip, Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { Figure, meshesIn } from './figure.ts';

/** A parsed GLB. This module is imported lazily, so that a game without models never fetches the loader. */
export class ModelFile {
  /** Around the bind pose. */
  readonly bounds: Box3;
  /** Never drawn: it is posed to answer where a bone is, or what a ray hits. */
  readonly probe: Figure;

  constructor(
    readonly scene: Object3D,
    readonly clips: readonly AnimationClip[],
  ) {
    scene.updateMatrixWorld(true);
    this.bounds = new Box3().setFromObject(scene, true);
    if (this.bounds.isEmpty()) throw new Error('The model has no mesh.');
    this.probe = this.createFigure(false);
  }

  static async load(url: string): Promise<ModelFile> {
    const { scene, animations } = await new GLTFLoader().loadAsync(url);
    return new ModelFile(scene, animations);
  }

  createFigure(isGhost: boolean): Figure {
    return new Figure(this, isGhost);
  }

  /** Frees the geometry and the textures that its figures share. */
  dispose(): void {
    for (const { geometry, material } of meshesIn(this.scene)) {
      geometry.dispose();
      for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    }
  }
}
