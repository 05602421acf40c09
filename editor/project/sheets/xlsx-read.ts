import readXlsxFile from 'read-excel-file/universal';
import { Refused } from '../refused.ts';
import type { ReadCell, Sheet } from './sheet.ts';
import { FAULT_MARK, guardWorkbook } from './xlsx-guard.ts';

function cellOf(value: unknown): ReadCell {
  if (value instanceof Date) {
    const day = value.toJSON()?.slice(0, 10) ?? '';
    return {
      fault: `The spreadsheet has turned this into the date ${day}. Format the cell as text or a number, and type it again.`,
    };
  }
  if (typeof value === 'string') return value.startsWith(FAULT_MARK) ? { fault: value.slice(1) } : value;
  return typeof value === 'number' || typeof value === 'boolean' ? value : null;
}

export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(new Uint8Array(guardWorkbook(bytes)).buffer, { trim: false });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellOf)) }));
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused(
      'This is not an .xlsx workbook, or it is damaged. Open it and save it as an Excel workbook (.xlsx) with no password.',
    );
  }
}
