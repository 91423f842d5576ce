import { EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { usePlotArea } from "recharts";
import { type ChartData, isHidden } from "./chart-data.ts";

const GAP = 3;
const ICON = 14;

/** The first and last index of each unbroken run of true. */
function runsOf(marks: boolean[]): [first: number, last: number][] {
  return marks.flatMap((mark, first) => {
    if (!mark || marks[first - 1]) return [];
    const end = marks.indexOf(false, first);
    return [[first, (end < 0 ? marks.length : end) - 1] as const];
  });
}

/** Hatches the whole length of a hidden group's place, which left empty would read as zero. */
export function HiddenBands({ form, rows }: Pick<ChartData, "form" | "rows">): ReactNode {
  const t = useTranslations("dashboard.figure");
  const area = usePlotArea();
  const hatch = useId();
  if (!area) return null;
  const isSideways = form === "bars";
  const band = (isSideways ? area.height : area.width) / rows.length;

  return (
    <g className="text-muted">
      <pattern id={hatch} width={7} height={7} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width={1.5} height={7} fill="var(--edge)" opacity={0.3} />
      </pattern>
      {runsOf(rows.map(({ figures }) => figures.some(isHidden))).map(([first, last]) => {
        const gap = Math.min(GAP, band / 4);
        const [start, length] = [first * band + gap, (last - first + 1) * band - 2 * gap];
        const box = isSideways
          ? { x: area.x, y: area.y + start, width: area.width, height: length }
          : { x: area.x + start, y: area.y, width: length, height: area.height };
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        const hasRoomForWord = box.width > 6 * ICON;
        return (
          <g key={first}>
            <rect {...box} rx={6} fill={`url(#${hatch})`} />
            {hasRoomForWord && (
              <text
                x={x}
                y={y}
                textAnchor="middle"
                dominantBaseline="central"
                fontSize={12}
                fill="currentColor"
                stroke="var(--surface)"
                strokeWidth={6}
                paintOrder="stroke"
              >
                {t("hidden")}
              </text>
            )}
            {!hasRoomForWord && box.width >= ICON && <EyeOff size={ICON} x={x - ICON / 2} y={y - ICON / 2} />}
          </g>
        );
      })}
    </g>
  );
}
