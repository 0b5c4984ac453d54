import type { Locale } from "@/lib/platform/locale";

export interface Launch {
  origins: string[];
  path: string;
  colour: string;
  onColour: string;
  /** The browser's language, used unless the tag has `data-lang`. */
  locale: Locale;
  words: Record<Locale, { open: string; close: string }>;
}

/**
 * Runs on the shop's own site, to which it is sent as text, so it may use nothing from outside itself. It writes no
 * markup and no style sheet, which that site's own policy may forbid.
 */
export function launch({ origins, path, colour, onColour, locale, words }: Launch): void {
  const NAME = "smartvoyage-chat";
  const script = document.currentScript as HTMLScriptElement;
  if (!origins.includes(location.origin)) {
    console.warn(`SmartVoyage: to show the chat here, add ${location.origin} at the desk, under Settings.`);
    return;
  }
  const app = new URL(script.src).origin;
  const asked = script.dataset.lang?.slice(0, 2).toLowerCase();
  const lang = asked === "zh" || asked === "en" ? asked : locale;
  const side = script.dataset.side === "left" ? "left" : "right";
  const phone = matchMedia("(max-width: 640px), (max-height: 480px)");

  function button(label: string, drawing: string, style: string): HTMLButtonElement {
    const made = document.createElement("button");
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    svg.setAttribute("viewBox", "0 0 24 24");
    svg.style.cssText =
      "width:50%;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round";
    svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path")).setAttribute("d", drawing);
    made.append(svg);
    made.title = label;
    made.setAttribute("aria-label", label);
    made.style.cssText = `display:grid;place-items:center;padding:0;border:0;cursor:pointer;${style}`;
    return made;
  }

  const opener = button(
    words[lang].open,
    "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 9h8M8 12.5h5",
    `position:fixed;z-index:2147483000;bottom:20px;${side}:20px;width:56px;height:56px;border-radius:50%;outline-offset:3px;background:${colour};color:${onColour};box-shadow:0 4px 16px #0005`,
  );
  // The close button belongs to the shop's page, so that it works even if the frame does not load.
  const closer = button(
    words[lang].close,
    "M6 6l12 12M18 6L6 18",
    "position:absolute;top:6px;right:6px;width:40px;height:40px;border-radius:8px;background:none;color:CanvasText",
  );
  const frame = document.createElement("iframe");
  frame.title = words[lang].open;
  frame.allow = "clipboard-write";
  frame.style.cssText = "display:block;width:100%;height:100%;border:0";
  const panel = document.createElement("dialog");
  panel.setAttribute("aria-label", words[lang].open);
  panel.append(frame, closer);

  function show(isOpen: boolean): void {
    panel.close();
    opener.setAttribute("aria-expanded", String(isOpen));
    try {
      sessionStorage.setItem(NAME, isOpen ? "open" : "");
    } catch {}
    if (!isOpen) {
      opener.focus();
      return;
    }
    const place = phone.matches
      ? "inset:0;width:100%;height:100%"
      : `inset:auto;bottom:88px;${side}:20px;width:420px;height:min(720px,100% - 108px);border-radius:16px;box-shadow:0 0 0 1px #8884,0 12px 48px #0004`;
    panel.style.cssText = `position:fixed;z-index:2147483000;max-width:none;max-height:none;margin:0;padding:0;border:0;overflow:hidden;color-scheme:light dark;${place}`;
    // Nothing is loaded, and no cookie is set, until the visitor asks for the chat.
    frame.src ||= `${app}${path}?lang=${lang}`;
    if (phone.matches) panel.showModal();
    else panel.show();
    frame.focus();
  }

  function mount(): void {
    if (document.querySelector(NAME)) return;
    const host = document.createElement(NAME);
    host.lang = lang;
    host.style.cssText = "all:initial";
    host.attachShadow({ mode: "open" }).append(opener, panel);
    document.body.append(host);
    try {
      // Reopen a chat that was open on the last page, except on a phone, where it would hide the page just asked for.
      if (sessionStorage.getItem(NAME) && !phone.matches) show(true);
    } catch {}
  }

  opener.setAttribute("aria-expanded", "false");
  opener.onclick = () => show(!panel.open);
  closer.onclick = () => show(false);
  closer.onkeydown = ({ key }) => void (key === "Escape" && show(false));
  panel.oncancel = () => show(false);
  phone.onchange = () => panel.open && show(true);
  addEventListener("message", ({ source, data }) => source === frame.contentWindow && data === "close" && show(false));
  if (document.body) mount();
  else addEventListener("DOMContentLoaded", mount);
}
