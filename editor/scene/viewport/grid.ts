import {
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from 'three';
import { AXES } from './axes.ts';
import type { OrbitCamera } from './orbit-camera.ts';

/** As shares of the distance to the target: where the lines have faded away, and how far they float. */
const REACH = 1.3;
const LIFT = 0.0004;
/** The finest lines lie about this share of the reach apart, at most. */
const FINEST = 0.1;
const OPACITY = { fine: 0.14, coarse: 0.26, axis: 0.85 };

const VERTEX_SHADER = `
  varying vec3 vWorld;
  void main() {
    vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  }`;

// Lines are found for each pixel, since long thin primitives shimmer, and some drivers drop them.
const FRAGMENT_SHADER = `
  uniform vec3 ink, centre, across, along, acrossColor, alongColor;
  uniform float reach, spacing, fine, coarse;
  varying vec3 vWorld;
  void main() {
    vec2 at = vec2(dot(vWorld, across), dot(vWorld, along));
    vec2 pixel = fwidth(at);
    float cover = 0.0;
    for (int level = 0; level < 2; level++) {
      float gap = level == 0 ? spacing : spacing * 10.0;
      vec2 near = 1.0 - min(abs(fract(at / gap + 0.5) - 0.5) * gap / pixel, 1.0);
      // Lines that crowd together in the distance would only flicker.
      near *= 1.0 - smoothstep(0.1, 0.35, pixel / gap);
      cover = max(cover, max(near.x, near.y) * (level == 0 ? fine : coarse));
    }
    vec2 onAxis = 1.0 - min(abs(at) / pixel / 1.2, 1.0);
    float axis = max(onAxis.x, onAxis.y) * ${OPACITY.axis};
    vec4 color = axis > cover ? vec4(onAxis.x > onAxis.y ? alongColor : acrossColor, axis) : vec4(ink, cover);
    color.a *= 1.0 - smoothstep(0.2, 1.0, distance(vWorld, centre) / reach);
    gl_FragColor = linearToOutputTexel(color);
  }`;

/** The ground's lines, in powers of ten that follow the zoom, and the three axes. */
export class Grid extends Group {
  readonly #look = {
    ink: { value: new Color() },
    centre: { value: new Vector3() },
    across: { value: new Vector3() },
    along: { value: new Vector3() },
    acrossColor: { value: new Color() },
    alongColor: { value: new Color() },
    reach: { value: 1 },
    spacing: { value: 1 },
    fine: { value: 0 },
    coarse: { value: 0 },
  };
  readonly #sheet = new Mesh(
    new PlaneGeometry(2, 2, 8, 8),
    new ShaderMaterial({
      uniforms: this.#look,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
    }),
  );
  readonly #upright = new LineSegments(
    new BufferGeometry().setFromPoints([new Vector3(0, -1, 0), new Vector3(0, 1, 0)]),
    new LineBasicMaterial({ color: AXES[1].color, fog: false }),
  );

  constructor() {
    super();
    this.add(this.#sheet, this.#upright);
  }

  follow(camera: OrbitCamera, ink: string): void {
    const [look, sheet, { distance, target }] = [this.#look, this.#sheet, camera];
    const eye = camera.towardsEye(target);
    // Seen squarely from a side the ground would be one line, so the grid stands up.
    const facing = AXES.find(({ direction }) => Math.abs(direction.dot(eye)) > 0.9999) ?? AXES[1];
    const [across = facing, along = facing] = AXES.filter((axis) => axis !== facing);
    const normal = facing.direction;
    const zoom = Math.log10(distance * REACH * FINEST);
    const share = zoom - Math.floor(zoom);

    look.ink.value.set(ink);
    look.centre.value.copy(target).projectOnPlane(normal);
    look.across.value.copy(across.direction);
    look.along.value.copy(along.direction);
    look.acrossColor.value.set(across.color);
    look.alongColor.value.set(along.color);
    look.reach.value = distance * REACH;
    look.spacing.value = 10 ** Math.floor(zoom);
    // As the fine lines fade away the coarse ones take their place.
    look.fine.value = OPACITY.fine * (1 - share);
    look.coarse.value = OPACITY.coarse + (OPACITY.fine - OPACITY.coarse) * share;

    sheet.quaternion.setFromUnitVectors(AXES[2].direction, normal);
    sheet.scale.setScalar(distance * REACH);
    sheet.position
      .copy(look.centre.value)
      .addScaledVector(normal, distance * LIFT * Math.sign(normal.dot(eye)));
    this.#upright.visible = facing === AXES[1];
    this.#upright.position.y = target.y;
    this.#upright.scale.setScalar(distance * REACH);
  }
}
