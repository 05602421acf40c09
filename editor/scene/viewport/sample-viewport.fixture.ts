import { sampleProject } from '../../project/sample-project.fixture.ts';
import { Signal } from '../../project/signal.ts';
import { OpenScene } from '../open-scene.ts';
import { Viewport } from './viewport.ts';

export const FILE = 'demo/scenes/yard.json';

export function cube(id: string, position = [0, 0, 0], fields = {}) {
  return { id, type: 'mesh', material: 'ruby', position, ...fields };
}

/** A view of 800 by 600 pixels on these nodes, from ten units off the origin. */
export function viewportOn(nodes: unknown[], project = sampleProject()): Viewport {
  project.edit('Set up', [
    { file: FILE, op: 'set', path: ['nodes'], value: nodes },
    { file: FILE, op: 'set', path: ['clips'], value: [] },
  ]);
  const viewport = new Viewport(new OpenScene(project, FILE, new Signal()), undefined);
  viewport.camera.resize(800, 600);
  return viewport;
}
