// A second opinion on collision, which shares no geometry with the rules.
import { layoutOf } from './rules/layout.ts';

function placed(points, { x, z }, angle) {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return points.map(([px, pz]) => [x + px * cos + pz * sin, z - px * sin + pz * cos]);
}

function corners({ halfWidth: w, halfDepth: d, ...box }) {
  return placed(
    [
      [w, d],
      [w, -d],
      [-w, -d],
      [-w, d],
    ],
    box,
    Math.atan2(box.front.x, box.front.z),
  );
}

/** For each edge of either polygon, the shadows that both cast along its normal. */
function shadows(a, b, edgesOf) {
  return edgesOf.flatMap((polygon) =>
    polygon.map(([x, z], index) => {
      const [nextX, nextZ] = polygon[(index + 1) % polygon.length];
      const size = Math.hypot(nextX - x, nextZ - z);
      return [a, b].map((points) => {
        const along = points.map(([px, pz]) => (px * (nextZ - z) + pz * (x - nextX)) / size);
        return { least: Math.min(...along), most: Math.max(...along) };
      });
    }),
  );
}

/** How deep the monster is in a standing building, or how far over the platform's edge. */
export function penetration({ content, state }, pose = state.monster) {
  const { height } = content.characters.get(state.character);
  const outline = content.footprints.get(state.character).outline.map(([x, z]) => [x * height, z * height]);
  const body = placed(outline, pose, pose.heading);
  const { platform, buildings } = layoutOf(content, state);
  const radius = Math.max(...outline.map((point) => Math.hypot(...point)));
  const depths = buildings
    .filter((_, index) => state.buildings[index].health > 0)
    .map(({ collider }) => collider)
    .filter(
      (box) => Math.hypot(box.x - pose.x, box.z - pose.z) < radius + Math.hypot(box.halfWidth, box.halfDepth),
    )
    .map(corners)
    .map((box) =>
      Math.min(
        ...shadows(body, box, [body, box]).map(([a, b]) => Math.min(a.most - b.least, b.most - a.least)),
      ),
    );
  const table = corners(platform.bounds);
  return Math.max(0, ...depths, ...shadows(body, table, [table]).map(([a, b]) => a.most - b.most));
}
