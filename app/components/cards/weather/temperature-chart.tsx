import type { ReactNode } from "react";
import type { DayForecast } from "@/lib/travel/weather/forecast";
import { plot } from "./plot";
import { formatReading } from "./reading";

const LINES = [
  { reading: "high", color: "text-warm", labelShift: -9 },
  { reading: "low", color: "text-cool", labelShift: 18 },
] as const;

/** Hidden from screen readers, which get the same figures from each day's column. */
export function TemperatureChart({ days }: { days: DayForecast[] }): ReactNode {
  const series = plot(days);
  return (
    <svg aria-hidden="true" className="pointer-events-none absolute bottom-0 left-0 h-28 w-full">
      {LINES.map(({ reading, color, labelShift }) => (
        <g key={reading} className={color} fill="currentColor">
          {series[reading].segments.map(([from, to]) => (
            <line
              key={from.x}
              x1={`${from.x}%`}
              y1={`${from.y}%`}
              x2={`${to.x}%`}
              y2={`${to.y}%`}
              className="stroke-[1.5] stroke-current/55"
            />
          ))}
          {series[reading].points.map(({ x, y, value }) => (
            <g key={x}>
              <circle cx={`${x}%`} cy={`${y}%`} r={3} />
              <text
                x={`${x}%`}
                y={`${y}%`}
                dy={labelShift}
                textAnchor="middle"
                className="fill-ink font-medium text-xs"
              >
                {formatReading(value, "°")}
              </text>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
