import type { DayForecast } from "@/lib/travel/weather/forecast";

/** A reading's place on the chart, in per cent from its top left. */
interface Point {
  x: number;
  y: number;
  value: number;
}

export interface Series {
  points: Point[];
  /** Only between neighbouring days: a missing reading leaves a gap. */
  segments: [Point, Point][];
}

/** Room above and below for the labels. */
const MARGIN = 24;

/** Highs and lows on one scale, each day in the middle of its column. */
export function plot(days: Pick<DayForecast, "high" | "low">[]): { high: Series; low: Series } {
  const values = days.flatMap(({ high, low }) => [high, low]).filter((value) => value !== null);
  const top = Math.max(...values);
  const range = top - Math.min(...values) || 1;

  function seriesOf(reading: "high" | "low"): Series {
    const series: Series = { points: [], segments: [] };
    let previous: Point | undefined;
    for (const [index, { [reading]: value }] of days.entries()) {
      if (value === null) {
        previous = undefined;
        continue;
      }
      const point = {
        x: ((index + 0.5) / days.length) * 100,
        y: MARGIN + ((top - value) / range) * (100 - 2 * MARGIN),
        value,
      };
      series.points.push(point);
      if (previous) series.segments.push([previous, point]);
      previous = point;
    }
    return series;
  }

  return { high: seriesOf("high"), low: seriesOf("low") };
}
