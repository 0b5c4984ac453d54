import "leaflet/dist/leaflet.css";
import "./map.css";
import * as leaflet from "leaflet";
import type { Tiles } from "@/lib/platform/tiles";
import type { Point } from "@/lib/travel/places/distance";

export interface MapStop {
  name: string;
  /** WGS-84. */
  point: Point;
  /** The number on the stop's pin. By default it is the stop's place in the list, from 1. */
  number?: number;
}

interface Options {
  stops: MapStop[];
  tiles?: Tiles;
  joined: boolean;
  zoomIn: string;
  zoomOut: string;
  /** Called after each batch of tiles, with whether any tile has loaded so far. */
  onTiles: (ok: boolean) => void;
}

export interface Drawing {
  /** Brings one stop to the middle. */
  show: (index: number) => void;
  remove: () => void;
}

const STREET_ZOOM = 15;
const MAX_ZOOM = 18;

/** Wraps text in an element, since Leaflet would read a plain string as HTML. */
function textOf(text: string): HTMLElement {
  return Object.assign(document.createElement("span"), { textContent: text });
}

export function draw(element: HTMLElement, { stops, tiles, joined, zoomIn, zoomOut, onTiles }: Options): Drawing {
  const places = stops.map(({ point }) => leaflet.latLng(point.latitude, point.longitude));
  const map = leaflet.map(element, {
    maxZoom: MAX_ZOOM,
    zoomControl: false,
    attributionControl: false,
    // The wheel goes on scrolling the conversation.
    scrollWheelZoom: false,
    // A zoom that is under way when the map is closed would throw.
    zoomAnimation: false,
  });
  map.fitBounds(leaflet.latLngBounds(places), { padding: [56, 48], maxZoom: STREET_ZOOM });
  leaflet.control.zoom({ zoomInTitle: zoomIn, zoomOutTitle: zoomOut }).addTo(map);
  leaflet.control.scale({ imperial: false }).addTo(map);

  if (tiles) {
    let hasAny = false;
    // OpenStreetMap refuses a request with no Referer. The origin alone gives no shared trip's address away.
    leaflet
      .tileLayer(tiles.url, { referrerPolicy: "strict-origin" })
      .on("tileload", () => {
        hasAny = true;
      })
      .on("load", () => onTiles(hasAny))
      .addTo(map);
  }
  if (joined) leaflet.polyline(places, { className: "stop-line", interactive: false }).addTo(map);

  const markers = stops.map(({ name, number }, index) => {
    const icon = leaflet.divIcon({ html: textOf(`${number ?? index + 1}`), className: "stop-pin", iconSize: [24, 24] });
    // The list under the map is how a keyboard reaches a stop.
    return leaflet
      .marker(places[index] as leaflet.LatLng, { icon, keyboard: false, interactive: false })
      .bindTooltip(textOf(name), { permanent: true, direction: "bottom", offset: [0, 8], opacity: 1 })
      .addTo(map);
  });
  const label = (first?: leaflet.Marker): void => hideCrowdedLabels(first ? [first, ...markers] : markers);
  map.on("zoomend", () => label());
  label();

  return {
    show(index) {
      const marker = markers[index];
      if (!marker) return;
      map.setView(marker.getLatLng(), map.getZoom() + (isLabelled(marker) ? 0 : 2), { animate: false });
      for (const other of markers) other.setZIndexOffset(other === marker ? 1000 : 0);
      label(marker);
    },
    remove: () => void map.remove(),
  };
}

function isLabelled(marker: leaflet.Marker): boolean {
  return marker.getTooltip()?.getElement()?.style.visibility !== "hidden";
}

function boxOf(element: HTMLElement): leaflet.Bounds {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return leaflet.bounds([left, top], [right, bottom]);
}

/**
 * Hides each name that would overlap an earlier name or another stop's pin, until a closer zoom makes room. The pin
 * stays.
 */
function hideCrowdedLabels(markers: leaflet.Marker[]): void {
  const taken: leaflet.Bounds[] = [];
  for (const marker of new Set(markers)) {
    const label = marker.getTooltip()?.getElement();
    if (!label) continue;
    const box = boxOf(label);
    const pins = markers.flatMap((other) => (other !== marker && other.getElement()) || []).map(boxOf);
    const isCrowded = [...taken, ...pins].some((other) => other.overlaps(box));
    label.style.visibility = isCrowded ? "hidden" : "";
    if (!isCrowded) taken.push(box);
  }
}
