import { sumOf } from '../../runtime/sim/sums.ts';
import { rowsHavePictures } from '../pictures/subjects.ts';
import { isProse } from '../project/sheets/cell-text.ts';
import { followDrag } from '../ui/drag.ts';
import type { Column } from './column.ts';
import type { TableData } from './table-data.ts';

interface Width {
  px: number;
  /** Its share of any width that is left over. */
  grow: number;
}

const SAMPLE_ROWS = 200;
/** Of the sample, only the longest are measured. */
const MEASURED_TEXTS = 12;
const FONTS = { head: '600 11.5px Inter', id: '600 12.5px Inter', cell: '12.5px Inter' };
const PADDING_PX = 22;
/** Room for a row's handle, a swatch, an icon or the edges of a chip. */
const ORNAMENT_PX = 18;
const PICTURE_PX = 30;
const NARROWEST_PX = { measured: 60, dragged: 40 };
const WIDEST_PX = { plain: 240, nested: 380 };

const ruler = new OffscreenCanvas(1, 1).getContext('2d');

function widthOf(texts: readonly string[], font: string): number {
  if (ruler) ruler.font = font;
  const longest = texts.toSorted((a, b) => b.length - a.length).slice(0, MEASURED_TEXTS);
  const widths = longest.map((text) => (ruler?.measureText(text).width ?? 0) + PADDING_PX);
  return Math.ceil(Math.max(NARROWEST_PX.measured, ...widths));
}

function measure(data: TableData, column: Column): Width {
  const { name, title, unit = '', schema, computed, within } = column;
  const head = widthOf([`${title} ${unit}`], FONTS.head) + (computed || within ? ORNAMENT_PX : 0);
  if (computed) return { px: head, grow: 0 };
  const isNested = schema.type === 'array' || schema.type === 'object';
  const hasOrnament = isNested || name === 'id' || schema['x-widget'] === 'color';
  const texts = data.rows.slice(0, SAMPLE_ROWS).map((_, row) => data.labelOf({ row, column }));
  const wanted = widthOf(texts, name === 'id' ? FONTS.id : FONTS.cell) + (hasOrnament ? ORNAMENT_PX : 0);
  const picture = name === 'id' && rowsHavePictures(data.project, data.file) ? PICTURE_PX : 0;
  return {
    px: Math.max(head, Math.min(wanted, WIDEST_PX[isNested ? 'nested' : 'plain'])) + picture,
    grow: name === 'note' ? 1 : schema.type === 'array' || isProse(schema) ? 3 : 0,
  };
}

/** Each is measured once, so that columns do not shift under the pointer as values change. */
export class ColumnWidths {
  readonly #widths = new Map<string, Width>();

  constructor(private readonly onResize: () => void) {}

  /** The custom properties that lay the grid out. */
  styleFor(data: TableData, columns: readonly Column[]): string {
    const widths = columns.map((column) => {
      const width = this.#widths.get(column.name) ?? measure(data, column);
      this.#widths.set(column.name, width);
      return width;
    });
    const tracks = widths.map(({ px, grow }) => (grow > 0 ? `minmax(${px}px, ${grow}fr)` : `${px}px`));
    return `--tracks: ${tracks.join(' ')}; --width: ${sumOf(widths, ({ px }) => px)}px`;
  }

  resize(press: PointerEvent, { name }: Column, startPx: number): void {
    followDrag(press, {
      move: ({ clientX }) => {
        this.#widths.set(name, {
          px: Math.max(NARROWEST_PX.dragged, startPx + clientX - press.clientX),
          grow: 0,
        });
        this.onResize();
      },
      end() {},
    });
  }
}
