"use client";

import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useDebounced } from "@/app/components/ui/use-debounced";
import type { DeskEnquiry } from "@/lib/operator/inbox/read";
import type { Page } from "@/lib/platform/listing";
import { Choice, FilterBar } from "../components/filters";
import { Loaded } from "../components/loaded";
import { Pager } from "../components/table";
import { useDesk } from "../components/use-desk";
import { type Filters, TYPING_MS } from "../components/use-list";
import { When } from "../components/when";
import { StateBadges, whoIs } from "./parts";
import { Thread } from "./thread";

const STATES = ["waiting", "open", "closed"] as const;
const REFRESH_MS = 5000;

/** The list beside the open thread. A narrow screen shows one of them, and its Back button leads to the list. */
export function Inbox(): ReactNode {
  const t = useTranslations("desk");
  const openId = useSearchParams().get("open");
  const [filters, setFilters] = useState<Filters["filters"]>({});
  const list: Filters = { filters, set: (name, value) => setFilters({ ...filters, page: "", [name]: value }) };
  const found = useDesk<Page<DeskEnquiry>>("inbox", useDebounced(filters, TYPING_MS), { refreshInterval: REFRESH_MS });
  const open = (id?: string): void => history.pushState(null, "", id ? `?open=${id}` : location.pathname);
  return (
    <div className={`grid items-start gap-4 ${openId ? "xl:grid-cols-[17rem_minmax(0,1fr)]" : ""}`}>
      <div className={`min-w-0 space-y-3 ${openId ? "max-xl:hidden" : ""}`}>
        <FilterBar list={list} search={t("inbox.search")}>
          <Choice
            list={list}
            name="state"
            label={t("inbox.state")}
            values={STATES}
            labelOf={(state) => t(`inbox.filters.${state}`)}
          />
        </FilterBar>
        <Loaded from={found}>
          {(page) => (
            <div className="overflow-clip rounded-2xl border bg-card text-sm shadow-card">
              {page.total === 0 ? (
                <p role="status" className="px-6 py-14 text-center text-muted">
                  {t(filters.q || filters.state ? "list.noMatch" : "inbox.empty")}
                </p>
              ) : (
                <>
                  <ul
                    aria-label={t("inbox.list")}
                    className={`divide-y ${openId ? "max-h-[calc(100dvh-17rem)] overflow-y-auto" : ""}`}
                  >
                    {page.items.map((enquiry) => (
                      <li key={enquiry.id}>
                        <button
                          type="button"
                          aria-current={enquiry.id === openId}
                          onClick={() => open(enquiry.id)}
                          className="block w-full space-y-1 px-3 py-2.5 text-left -outline-offset-2 hover:bg-wash aria-[current=true]:bg-wash sm:px-4"
                        >
                          <span className="wrap-anywhere line-clamp-2 font-medium">
                            {enquiry.wanted || t("inbox.person")}
                          </span>
                          <span className="block truncate text-muted text-xs">
                            {whoIs(enquiry) ?? t("inbox.noContact")}
                          </span>
                          <span className="flex flex-wrap items-center gap-1 text-muted text-xs *:last:ml-auto">
                            <StateBadges enquiry={enquiry} />
                            <When at={enquiry.waitingSince ?? enquiry.updatedAt} />
                          </span>
                        </button>
                      </li>
                    ))}
                  </ul>
                  <Pager {...page} onTurn={(to) => list.set("page", String(to))} />
                </>
              )}
            </div>
          )}
        </Loaded>
      </div>
      {openId && <Thread key={openId} id={encodeURIComponent(openId)} onBack={() => open()} />}
    </div>
  );
}
