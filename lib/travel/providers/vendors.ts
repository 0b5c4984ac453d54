// The outside sources' names and sites. Pages import this file, so it must stay free of server code.

export interface Vendor {
  name: string;
  home: string;
  /** The sites that its links may lead to, with their subdomains. */
  sites: string[];
  /** For free content, whose credit must name and link it. */
  licence?: { name: string; url: string };
}

const under = (brand: string, endings: string): string[] => endings.split(" ").map((ending) => `${brand}.${ending}`);

/** Every outside source, by the id that results carry. */
export const VENDORS = {
  "open-meteo": { name: "Open-Meteo", home: "https://open-meteo.com", sites: [] },
  qweather: { name: "QWeather", home: "https://www.qweather.com", sites: [] },
  frankfurter: { name: "Frankfurter", home: "https://frankfurter.dev", sites: [] },
  wikivoyage: {
    name: "Wikivoyage",
    home: "https://www.wikivoyage.org",
    sites: ["wikivoyage.org"],
    licence: { name: "CC BY-SA 4.0", url: "https://creativecommons.org/licenses/by-sa/4.0/" },
  },
  kiwi: { name: "Kiwi.com", home: "https://www.kiwi.com", sites: ["kiwi.com"] },
  trivago: { name: "trivago", home: "https://www.trivago.com", sites: under("trivago", "com co.uk de hk") },
  "china-rail": { name: "12306", home: "https://www.12306.cn", sites: ["12306.cn"] },
  duffel: { name: "Duffel", home: "https://duffel.com", sites: [] },
  ticketmaster: {
    name: "Ticketmaster",
    home: "https://www.ticketmaster.com",
    sites: [
      ...under(
        "ticketmaster",
        "com ca com.mx co.uk ie de at ch nl be fr es it dk se no fi pl cz com.au co.nz ae co.za",
      ),
      "livenation.com",
      "ticketweb.com",
    ],
  },
} satisfies Record<string, Vendor>;
export type VendorId = keyof typeof VENDORS;

export function vendorOf(source: string): Vendor | undefined {
  return Object.hasOwn(VENDORS, source) ? VENDORS[source as VendorId] : undefined;
}

/** The link, if it is https and leads to one of the source's own sites. */
export function ownLink(source: string, link: string | null | undefined): string | undefined {
  if (!link || !URL.canParse(link)) return undefined;
  const { protocol, username, password, port, hostname, href } = new URL(link);
  const isOwn = vendorOf(source)?.sites.some((site) => hostname === site || hostname.endsWith(`.${site}`));
  return isOwn && protocol === "https:" && !username && !password && !port ? href : undefined;
}

/** Where to buy: the offer's own page or, when that cannot be trusted, the vendor's front page. */
export function buyLink(source: VendorId, link: string | null | undefined): string {
  return ownLink(source, link) ?? VENDORS[source].home;
}
