import {
  areaY,
  axisX,
  axisY,
  dot,
  gridY,
  lineY,
  plot,
  pointerX,
  rectX,
  rectY,
  ruleX,
  ruleY,
  frame,
  text,
  tip,
} from '@observablehq/plot';
import type { Markish } from '@observablehq/plot';
import { axisTitle, nameOfX, readings, shownSeries, tickFigure } from './chart.ts';
import type { Chart, Point } from './chart.ts';

const MARGINS = { marginTop: 8, marginRight: 8, marginBottom: 32, marginLeft: 50 };
const PIXELS_PER_TICK = { x: 40, y: 30 };
/** From here on the figures along x are long, and need twice the room. */
const LONG_FIGURE = 100;
/** So few that they fall on powers of ten. */
const LOG_TICKS = 2;
/** Of the room that it has. */
const BAR_SHARE = 0.8;
/** With more points than this, dots would run together. */
const MOST_DOTS = 60;

export interface Canvas {
  width: number;
  height: number;
  colors: readonly string[];
  marked: number | undefined;
}

function dataMarks(chart: Chart, colors: readonly string[]): Markish[] {
  const series = shownSeries(chart);
  if (chart.kind === 'lines')
    return series.flatMap(({ points }, index) => {
      const color = colors[index];
      return [
        areaY(points, { x: 'x', y1: 'low', y2: 'high', fill: color, fillOpacity: 0.22 }),
        lineY(points, { x: 'x', y: 'y', stroke: color }),
        points.length > MOST_DOTS ? null : dot(points, { x: 'x', y: 'y', r: 2, fill: color }),
      ];
    });
  const half = ((chart.x.step ?? 1) * BAR_SHARE) / 2;
  const bars = series.flatMap(({ points }, index) =>
    points.map((point) => ({ ...point, color: colors[index] })),
  );
  const [x1, x2] = [-half, half].map(
    (side) =>
      ({ x }: Point) =>
        x + side,
  );
  return [rectY(bars, { x1, x2, y: 'y', fill: 'color' })];
}

function guideMarks({ guides = [] }: Chart): Markish[] {
  const dashed = { stroke: 'var(--muted)', strokeDasharray: '3 3' };
  return guides.flatMap(({ axis, value, label }) => {
    const words = { text: () => label, fill: 'var(--text)', stroke: 'var(--panel)' };
    return axis === 'x'
      ? [
          ruleX([value], dashed),
          text([value], { ...words, x: (x) => x, frameAnchor: 'bottom', textAnchor: 'start', dx: 4, dy: -4 }),
        ]
      : [ruleY([value], dashed), text([value], { ...words, y: (y) => y, frameAnchor: 'right', dy: -7 })];
  });
}

/** An SVG whose colours are CSS properties, so that it follows the theme by itself. Its `value` is the reading under the pointer. */
export function drawChart(chart: Chart, { width, height, colors, marked }: Canvas): ReturnType<typeof plot> {
  const rows = readings(chart);
  const { step = 1, names } = chart.x;
  const { isLog } = chart.y;
  const ticks = isLog ? { ticks: LOG_TICKS } : { tickSpacing: PIXELS_PER_TICK.y };
  const unit = chart.y.unit ? ` ${chart.y.unit}` : '';
  const caption = ({ x, cells }: (typeof rows)[number]): string =>
    [
      `${chart.x.label} ${nameOfX(chart, x)}`,
      ...cells.flatMap((cell, index) =>
        cell && cell !== '0' ? `${chart.series[index]?.name}: ${cell}${unit}` : [],
      ),
    ].join('\n');
  const highlight = {
    x1: (x: number) => x - step / 2,
    x2: (x: number) => x + step / 2,
    fill: 'var(--selected)',
  };
  return plot({
    width,
    height,
    ...MARGINS,
    style: { font: 'inherit', overflow: 'visible' },
    x: { domain: [(rows[0]?.x ?? 0) - step / 2, (rows.at(-1)?.x ?? 0) + step / 2] },
    y: isLog
      ? { type: 'log', nice: true }
      : { zero: true, nice: true, domain: chart.kind === 'shares' ? [0, 100] : undefined },
    color: { type: 'identity' },
    marks: [
      marked === undefined ? null : rectX([marked], { ...highlight, insetTop: -MARGINS.marginTop }),
      gridY({ ...ticks, stroke: 'var(--line)', strokeOpacity: 1 }),
      axisX({
        label: axisTitle(chart.x),
        labelAnchor: 'center',
        labelArrow: false,
        tickSize: 0,
        tickPadding: 5,
        tickSpacing: PIXELS_PER_TICK.x * ((rows.at(-1)?.x ?? 0) < LONG_FIGURE ? 1 : 2),
        // There is nothing between two waves or two levels.
        tickFormat: (x: number) =>
          step === 1 && !Number.isInteger(x) ? '' : names ? nameOfX(chart, x) : tickFigure(x),
      }),
      axisY({
        label: axisTitle(chart.y),
        labelAnchor: 'center',
        labelArrow: false,
        tickSize: 0,
        tickPadding: 5,
        ...ticks,
        tickFormat: tickFigure,
      }),
      ...dataMarks(chart, colors),
      ...guideMarks(chart),
      frame({ anchor: 'bottom', stroke: 'var(--edge)' }),
      tip(
        rows,
        pointerX({
          x: 'x',
          title: caption,
          lineHeight: 1.3,
          fill: 'var(--raised)',
          stroke: 'var(--edge)',
          frameAnchor: 'middle',
        }),
      ),
    ],
  });
}
