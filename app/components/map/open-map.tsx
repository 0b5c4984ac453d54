import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import useSWR from "swr";
import type { Tiles } from "@/lib/platform/tiles";
import type { Point } from "@/lib/travel/places/distance";
import { sendJson } from "../api";
import { type Drawing, draw, type MapStop } from "./draw";

export interface MapProps {
  /** What the map is of, for those who cannot see it: "Day 2". */
  title: string;
  stops: MapStop[];
  /** Whether a line joins the stops, in their order. */
  joined?: boolean;
}

interface Ground {
  tiles?: Tiles;
  /** The stops' points, in the tiles' datum. */
  points: Point[];
}

const ONCE = { revalidateOnFocus: false, revalidateOnReconnect: false, revalidateIfStale: false };

/**
 * Asks the server for the tiles, and for the stops in the tiles' datum. If that fails, the stops are drawn with no
 * background.
 */
async function groundOf([url, stops]: [string, MapStop[]]): Promise<Ground & { stops: MapStop[] }> {
  const points = stops.map(({ point: { latitude, longitude } }) => ({ latitude, longitude }));
  const ground: Ground = await sendJson(url, { points }).then(
    (response) => response.json(),
    () => ({ points }),
  );
  return { ...ground, stops: stops.map((stop, index) => ({ ...stop, point: ground.points[index] ?? stop.point })) };
}

export function OpenMap({ title, stops, joined = false }: MapProps): ReactNode {
  const t = useTranslations("map");
  const { data: ground } = useSWR(["/api/map", stops], groundOf, ONCE);
  const canvas = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing>(undefined);
  const [hasFailed, setFailed] = useState(false);
  const [zoomIn, zoomOut] = [t("zoomIn"), t("zoomOut")];

  useEffect(() => {
    if (!ground || !canvas.current) return;
    drawing.current = draw(canvas.current, { ...ground, joined, zoomIn, zoomOut, onTiles: (ok) => setFailed(!ok) });
    return drawing.current.remove;
  }, [ground, joined, zoomIn, zoomOut]);

  return (
    <figure className="mt-2 overflow-clip rounded-xl border">
      <div ref={canvas} role="application" aria-label={t("canvas", { title })} className="stop-map isolate h-72" />
      <figcaption className="space-y-1 border-t p-2 text-xs">
        <ol aria-label={t("stops")} className="flex flex-wrap gap-x-1">
          {stops.map(({ name, number }, index) => (
            <li key={index} className="min-w-0">
              <button
                type="button"
                onClick={() => drawing.current?.show(index)}
                className="flex min-h-7 items-center gap-1.5 rounded-md px-1.5 text-left hover:bg-hover"
              >
                <span className="font-semibold text-accent">{number ?? index + 1}</span> {name}
              </button>
            </li>
          ))}
        </ol>
        <p role="status" className="px-1.5 text-muted">
          {ground?.tiles && !hasFailed ? (
            <a href={ground.tiles.creditUrl} target="_blank" rel="noreferrer" className="underline">
              {ground.tiles.credit}
            </a>
          ) : (
            ground && t(hasFailed ? "failed" : "plain")
          )}
        </p>
      </figcaption>
    </figure>
  );
}
