export function printTable(rows: string[][]): void {
  // A row's last cell may be as long as it likes.
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row.slice(0, -1)[column]?.length ?? 0));
  for (const row of rows)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join("  ")
        .trimEnd(),
    );
}
