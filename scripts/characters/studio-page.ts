// Runs in Chromium: lights a GLB and takes its picture.
import {
  AnimationMixer,
  Box2,
  Box3,
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  Mesh,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
  type Object3D,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

export interface Shot {
  clip: string;
  seconds: number;
  /** Degrees round from the face towards the right hand, and above the horizon. */
  around: number;
  above: number;
  pixels: number;
  /** How much of the picture the model takes, along its longer side. */
  fill: number;
}

declare global {
  interface Window {
    /** Takes a GLB and gives the RGBA bytes of each shot, all in Base64. */
    photograph: (glb: string, shots: Shot[]) => Promise<string[]>;
  }
}

const FIELD_OF_VIEW = 22;
const DISTANCE_IN_HEIGHTS = 3;
const renderer = new WebGLRenderer({ alpha: true, antialias: true });
renderer.toneMapping = NeutralToneMapping;

function lamp(color: string, intensity: number, x: number, y: number, z: number): DirectionalLight {
  const light = new DirectionalLight(color, intensity);
  light.position.set(x, y, z);
  return light;
}

function pixelsOf(canvas: HTMLCanvasElement): string {
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  copy?.drawImage(canvas, 0, 0);
  return btoa(
    Array.from(copy?.getImageData(0, 0, width, height).data ?? [], (byte) => String.fromCharCode(byte)).join(
      '',
    ),
  );
}

/** Crops the view to the posed model as the camera sees it, where a near foot is lower than a far one. */
function frame(camera: PerspectiveCamera, model: Object3D, fill: number): void {
  camera.clearViewOffset();
  const seen = new Box2();
  const point = new Vector3();
  model.traverse((mesh) => {
    if (!(mesh instanceof Mesh)) return;
    for (let vertex = 0; vertex < mesh.geometry.getAttribute('position').count; vertex++) {
      mesh.localToWorld(mesh.getVertexPosition(vertex, point)).project(camera);
      seen.expandByPoint(new Vector2(1 + point.x, 1 - point.y));
    }
  });
  const side = Math.max(...seen.getSize(new Vector2())) / fill;
  const { x, y } = seen.getCenter(new Vector2());
  camera.setViewOffset(2, 2, x - side / 2, y - side / 2, side, side);
}

window.photograph = async (glb, shots) => {
  const bytes = Uint8Array.from(atob(glb), (letter) => letter.charCodeAt(0));
  const { scene: model, animations } = await new GLTFLoader().parseAsync(bytes.buffer, '');
  const box = new Box3().setFromObject(model);
  const middle = box.getCenter(new Vector3());
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 100);
  const key = lamp('#fff3e0', 2, -6, 12, 20);
  const rim = lamp('#d6ecff', 1.6, 30, 14, -40);
  camera.add(key, key.target, rim, rim.target);
  const scene = new Scene().add(model, camera, new HemisphereLight('#fff8ec', '#e0bfa6', 1.9));
  const mixer = new AnimationMixer(model);

  return shots.map(({ clip, seconds, around, above, pixels, fill }) => {
    const animation = animations.find(({ name }) => name === clip);
    mixer.stopAllAction();
    if (animation) mixer.clipAction(animation).play();
    mixer.setTime(seconds);
    const distance = (box.max.y - box.min.y) * DISTANCE_IN_HEIGHTS;
    camera.position
      .setFromSphericalCoords(distance, MathUtils.degToRad(90 - above), MathUtils.degToRad(90 - around))
      .add(middle);
    camera.lookAt(middle);
    scene.updateMatrixWorld();
    frame(camera, model, fill);
    renderer.setSize(pixels, pixels);
    renderer.render(scene, camera);
    return pixelsOf(renderer.domElement);
  });
};
