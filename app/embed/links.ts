// What becomes of a link inside the frame, where following it would end on a page that refuses to be framed.
import { request } from "../components/api";
import { saveFile } from "../components/save-file";

/** The app's pages that the frame draws itself, since what they show may belong to a guest whom no other window knows. */
export const OWN_VIEWS = /^\/(?:|chat\/[\w-]+|trips(?:\/plans)?(?:\/[\w-]+)?)$/;

/**
 * The product pages. The server draws them into the frame, so that a booking begun on one stays in the frame's session.
 */
export const STORE_VIEWS = /^\/(?:tours|hotels)(?:\/[^/]+)?$/;

/**
 * Browsers inside apps such as WeChat. They have one window, and when asked for another do nothing or leave the shop's
 * page.
 */
const IN_APP = /MicroMessenger|AlipayClient|DingTalk|Weibo|FBAN|Instagram|; wv\)/;

export function openWindow(url: string): Window | null {
  return IN_APP.test(navigator.userAgent) ? null : window.open(url, "_blank", "popup,width=520,height=760");
}

/** Downloads a file by script, since the browser's own request would not carry the frame's session. */
const download = async (url: string): Promise<void> => saveFile(await request(url));

interface Ways {
  go: (path: string) => void;
  enter: (way: "sign-in" | "sign-up") => void;
  fail: (error: Error) => void;
}

/** Takes every click on a link before the router does, so that no component need know that it is in a frame. */
export function followLink(event: MouseEvent, { go, enter, fail }: Ways): void {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (!(link instanceof HTMLAnchorElement) || !link.protocol.startsWith("http")) return;
  const path = link.origin === location.origin ? link.pathname : "";
  const isHere = path === location.pathname;
  if (isHere && link.search === location.search && link.hash) return;

  if (isHere) go(link.search);
  else if (STORE_VIEWS.test(path)) go(path + link.search);
  else if (path === "/sign-in" || path === "/sign-up") enter(path === "/sign-in" ? "sign-in" : "sign-up");
  else if (OWN_VIEWS.test(path)) go(path);
  else if (path && link.hasAttribute("download")) download(link.href).catch(fail);
  else {
    // The router leaves a link with a target to the browser.
    link.target = "_blank";
    return;
  }
  event.preventDefault();
}
