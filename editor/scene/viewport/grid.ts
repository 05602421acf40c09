import { BufferGeometry, Color, Group, LineSegments, MathUtils, ShaderMaterial, Vector3 } from 'three';
import { AXES } from './axes.ts';
import type { OrbitCamera } from './orbit-camera.ts';

/** Lines on each side of the middle. */
const CELLS = 100;
const LINES_PER_STEP = 10;
/** As shares of the distance to the target: where the lines have faded away, and how far they float. */
const REACH = 1.3;
const LIFT = 0.0004;
const OPACITY = { fine: 0.1, coarse: 0.2, axis: 0.8 };

/** Lines that fade with their distance from the camera's target. */
class Lines extends LineSegments<BufferGeometry, ShaderMaterial> {
  readonly look = {
    color: { value: new Color() },
    opacity: { value: 1 },
    centre: { value: new Vector3() },
    reach: { value: 1 },
  };

  constructor(geometry: BufferGeometry) {
    super(geometry);
    this.frustumCulled = false;
    this.material = new ShaderMaterial({
      uniforms: this.look,
      transparent: true,
      depthWrite: false,
      vertexShader: `
        varying vec3 vWorld;
        void main() {
          vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
          gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
        }`,
      fragmentShader: `
        uniform vec3 color, centre;
        uniform float opacity, reach;
        varying vec3 vWorld;
        void main() {
          float fade = 1.0 - smoothstep(0.15, 1.0, distance(vWorld, centre) / reach);
          gl_FragColor = linearToOutputTexel(vec4(color, opacity * fade));
        }`,
    });
  }

  show(color: string, opacity: number, centre: Vector3, reach: number): void {
    this.look.color.value.set(color);
    this.look.opacity.value = opacity;
    this.look.centre.value.copy(centre);
    this.look.reach.value = reach;
  }
}

function lattice(): BufferGeometry {
  const ends = Array.from({ length: 2 * CELLS + 1 }, (_, line) => line - CELLS).flatMap((at) => [
    new Vector3(at, 0, -CELLS),
    new Vector3(at, 0, CELLS),
    new Vector3(-CELLS, 0, at),
    new Vector3(CELLS, 0, at),
  ]);
  return new BufferGeometry().setFromPoints(ends);
}

/** The ground's lines, in powers of ten that follow the zoom, and the three axes. */
export class Grid extends Group {
  readonly #levels = [new Lines(lattice()), new Lines(lattice())];
  readonly #axes = AXES.map((axis) => {
    const ends = [axis.direction.clone().negate(), axis.direction.clone()];
    return { ...axis, lines: new Lines(new BufferGeometry().setFromPoints(ends)) };
  });

  constructor() {
    super();
    this.add(...this.#levels, ...this.#axes.map(({ lines }) => lines));
  }

  follow(camera: OrbitCamera, ink: string): void {
    const { distance, target } = camera;
    const eye = camera.towardsEye(target);
    // Seen squarely from a side the ground would be one line, so the grid stands up.
    const { direction: normal } =
      AXES.find(({ direction }) => Math.abs(direction.dot(eye)) > 0.9999) ?? AXES[1];
    const centre = target.clone().projectOnPlane(normal);
    const lift = normal.clone().multiplyScalar(distance * LIFT * Math.sign(normal.dot(eye)));
    const zoom = Math.log10(distance * REACH * 0.1);
    for (const [index, lines] of this.#levels.entries()) {
      const step = LINES_PER_STEP ** (Math.floor(zoom) + index);
      const share = zoom - Math.floor(zoom);
      const opacity =
        index === 0 ? OPACITY.fine * (1 - share) : MathUtils.lerp(OPACITY.coarse, OPACITY.fine, share);
      lines.quaternion.setFromUnitVectors(AXES[1].direction, normal);
      lines.scale.setScalar(step);
      lines.position.copy(centre).divideScalar(step).round().multiplyScalar(step).add(lift);
      lines.show(ink, opacity, centre, distance * REACH);
    }
    for (const { lines, direction, color } of this.#axes) {
      lines.renderOrder = 1;
      lines.scale.setScalar(distance * REACH);
      lines.position.copy(centre).projectOnVector(direction).add(lift);
      lines.show(color, OPACITY.axis, centre, distance * REACH);
    }
  }
}
