"use client";

import { Download, ExternalLink, Printer } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { encode } from "uqr";
import { Brand, useShop } from "@/app/components/shell/brand";
import { Button, buttonStyle } from "@/app/components/ui/button";
import { Choice } from "@/app/components/ui/form";
import type { CodeTargets } from "@/lib/operator/desk/codes";
import { PAGE_KINDS } from "@/lib/travel/storefront/paths";
import { Loaded } from "../components/loaded";
import { useDesk } from "../components/use-desk";
import { pathOf } from "../sections";

/** The least width of a QR code's picture, which is enough for a poster. */
const LEAST_PIXELS = 1200;

/** Draws a QR code as a PNG, since chat apps such as WeChat will not show or scan an SVG. */
function drawCode(url: string): string {
  const { data, size } = encode(url, { ecc: "Q", border: 4 });
  const scale = Math.ceil(LEAST_PIXELS / size);
  const canvas = Object.assign(document.createElement("canvas"), { width: size * scale, height: size * scale });
  const context = canvas.getContext("2d");
  if (!context) return "";
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      context.fillStyle = isDark ? "black" : "white";
      context.fillRect(x * scale, y * scale, scale, scale);
    }
  }
  return canvas.toDataURL();
}

export function Codes(): ReactNode {
  const t = useTranslations("desk");
  const shop = useShop();
  const targets = useDesk<CodeTargets>("codes");
  if (shop) return <Loaded from={targets}>{(data) => <Poster {...data} name={shop.name} />}</Loaded>;
  return (
    <p className="flex flex-wrap items-center gap-3 px-1 text-sm">
      {t("codes.needsName")}
      <Link href={pathOf("settings")} className={buttonStyle("primary")}>
        {t("dashboard.firstSteps.brand.action")}
      </Link>
    </p>
  );
}

function Poster({ site, products, name }: CodeTargets & { name: string }): ReactNode {
  const t = useTranslations("desk.codes");
  const [chosen, choose] = useState(useSearchParams().get("page"));
  const product = products.find(({ path }) => path === chosen);
  const [path, title] = [product?.path ?? "/", product?.title ?? name];
  const url = (site ?? location.origin) + path;
  const [picture, setPicture] = useState<string>();
  useEffect(() => setPicture(drawCode(url)), [url]);
  return (
    <div className="max-w-md space-y-4 print:max-w-none">
      <div className="space-y-4 print:hidden">
        {!site && <p className="rounded-xl bg-caution-wash p-3 text-caution text-sm">{t("noAddress")}</p>}
        <Choice label={t("which")} value={path} onChange={({ target }) => choose(target.value)}>
          <option value="/">{t("home")}</option>
          {PAGE_KINDS.filter((kind) => products.some((one) => one.kind === kind)).map((kind) => (
            <optgroup key={kind} label={t(`kinds.${kind}`)}>
              {products
                .filter((one) => one.kind === kind)
                .map((one) => (
                  <option key={one.path} value={one.path}>
                    {[one.title, one.city].filter(Boolean).join(" · ")}
                  </option>
                ))}
            </optgroup>
          ))}
        </Choice>
        <div className="flex flex-wrap gap-2">
          <a href={picture} download={`${title}.png`} className={buttonStyle("primary")}>
            <Download />
            {t("download")}
          </a>
          <Button onClick={() => window.print()}>
            <Printer />
            {t("print")}
          </Button>
          <a href={path} className={buttonStyle("plain")}>
            <ExternalLink />
            {t("open")}
          </a>
        </div>
      </div>
      <figure className="grid grid-cols-1 justify-items-center gap-3 rounded-2xl border bg-card p-6 text-center shadow-card print:fixed print:inset-0 print:content-center print:gap-6 print:rounded-none print:border-0 print:shadow-none">
        <Brand />
        {product && <p className="font-semibold font-serif text-xl print:text-4xl">{title}</p>}
        <img src={picture} alt={t("code", { title })} className="aspect-square w-60 rounded-lg print:w-[12cm]" />
        <p className="font-medium print:text-2xl">{t("scan")}</p>
        <figcaption className="wrap-anywhere select-all text-muted text-xs print:text-sm">{url}</figcaption>
      </figure>
    </div>
  );
}
