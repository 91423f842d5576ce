const COLUMNS = 4;
const CELL = { width: 215, height: 150 };
const PLOT = { left: 28, top: 28, width: 172, height: 96 };
const DAYS_A_TICK = 30;

export type Series = { name: string; users: number[][] };

function panel({ name, users }: Series, index: number, topLevel: number): string {
  const days = users[0]?.length ?? 1;
  const x = (day: number): string => (PLOT.left + (PLOT.width * day) / days).toFixed(1);
  const y = (level: number): string =>
    (PLOT.top + (PLOT.height * (topLevel - level)) / (topLevel - 1)).toFixed(1);
  const levelTicks = [1, Math.floor(topLevel / 2), topLevel].map(
    (level) =>
      `<path d="M${x(0)} ${y(level)}H${x(days)}" class="grid"/><text x="${PLOT.left - 6}" y="${y(level)}" dy="4" text-anchor="end">${level}</text>`,
  );
  const dayTicks = Array.from({ length: days / DAYS_A_TICK + 1 }, (_, tick) => tick * DAYS_A_TICK).map(
    (day) => `<text x="${x(day)}" y="${y(1)}" dy="16" text-anchor="middle">${day}</text>`,
  );
  const lines = users.map((levels) => {
    const steps = levels.flatMap((level, day) =>
      level === (levels[day - 1] ?? 1) ? [] : `H${x(day)}V${y(level)}`,
    );
    return `<path d="M${x(0)} ${y(1)}${steps.join("")}H${x(days)}" class="user"/>`;
  });
  const place = `${(index % COLUMNS) * CELL.width} ${Math.floor(index / COLUMNS) * CELL.height}`;
  const title = `<text x="${PLOT.left}" y="18" class="name">${name}</text>`;
  return `<g transform="translate(${place})">${[title, ...levelTicks, ...dayTicks, ...lines].join("")}</g>`;
}

/** An SVG of level against day, with a panel for each kind of user and a line for each user. */
export function drawLevels(series: Series[], topLevel: number): string {
  const [width, height] = [COLUMNS * CELL.width, Math.ceil(series.length / COLUMNS) * CELL.height];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img">
<title>Level by day, for each kind of simulated user</title>
<style>text{font:11px sans-serif;fill:#666}.name{font:600 13px sans-serif;fill:#222}.grid{stroke:#ddd}.user{fill:none;stroke:#b4502d;stroke-width:1.5;opacity:.45}</style>
<rect width="100%" height="100%" fill="#fff"/>
${series.map((each, index) => panel(each, index, topLevel)).join("\n")}
</svg>
`;
}
