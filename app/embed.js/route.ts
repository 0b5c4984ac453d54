import { FRAME_PATH } from "@/lib/platform/frame";
import { listSites } from "@/lib/platform/sites";
import { readShop } from "@/lib/travel/shop";
import { accentsOf, USUAL_COLOUR } from "@/lib/travel/storefront/palette";
import { requestLocale, route } from "../api/http";
import { type Launch, launch } from "./launcher";

/** The script that the shop puts on its own site. It is never cached, so that a change at the desk shows at once. */
export const GET = route(async (request, { db }) => {
  const [{ name, colour }, origins] = await Promise.all([readShop(db), listSites(db)]);
  const { accent, onAccent } = accentsOf(colour || USUAL_COLOUR, "light");
  const given: Launch = {
    origins,
    path: FRAME_PATH,
    colour: accent,
    onColour: onAccent,
    locale: requestLocale(request),
    words: {
      zh: { open: `咨询${name || "客服"}`, close: "关闭对话" },
      en: { open: `Chat with ${name || "us"}`, close: "Close the chat" },
    },
  };
  const headers = { "content-type": "text/javascript; charset=utf-8" };
  return new Response(`(${launch})(${JSON.stringify(given)});\n`, { headers });
});
