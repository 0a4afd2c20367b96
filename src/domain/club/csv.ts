type Cell = string | number | null;

/** Matches text that a spreadsheet would parse as a formula, a number, a date or a boolean. */
const NON_TEXT_PATTERN =
  /^[=+\-@＝＋－＠'\d.($€£#]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d/iu;

/** Prefixes `name` with an apostrophe if a spreadsheet would not parse it as text. */
export function escapeSpreadsheetText(name: string | null): string | null {
  return name !== null && NON_TEXT_PATTERN.test(name) ? `'${name}` : name;
}

function formatCell(cell: Cell): string {
  return typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : String(cell ?? "");
}

/** Formats RFC 4180 CSV, with the byte order mark that Excel needs to detect UTF-8. */
export function formatCsv(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${[header, ...rows.map((row) => row.map(formatCell))].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}
