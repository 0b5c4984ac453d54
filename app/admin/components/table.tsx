import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IconButton } from "@/app/components/ui/icon-button";
import type { Page } from "@/lib/platform/listing";
import { Loaded } from "./loaded";
import type { List } from "./use-list";

export interface Column<Item> {
  name: string;
  cell(item: Item): ReactNode;
  /** Left out on a narrow screen. */
  minor?: boolean;
  right?: boolean;
}

interface Props<Item, Data> {
  list: List<Data>;
  columns: Column<Item>[];
  /** Shown when there is nothing, even with no filter. */
  empty: ReactNode;
}

const styleOf = ({ minor, right }: { minor?: boolean; right?: boolean }): string =>
  `px-2 first:pl-3 last:pr-3 sm:px-3 sm:first:pl-5 sm:last:pr-5 ${minor ? "max-md:hidden" : ""} ${right ? "text-right" : "text-left"}`;

export function Table<Item extends { id: string | number }, Data extends Page<Item>>(
  props: Props<Item, Data>,
): ReactNode {
  const { list, columns, empty } = props;
  const t = useTranslations("desk.list");
  const isFiltered = Object.keys(list.filters).length > 0;
  return (
    <Loaded from={list.result}>
      {(page) => (
        <div
          aria-busy={list.result.isLoading}
          className="overflow-x-auto rounded-2xl border bg-card text-sm shadow-card"
        >
          {page.total === 0 ? (
            <div role="status" className="space-y-4 px-6 py-14 text-center text-muted">
              {isFiltered ? t("noMatch") : empty}
            </div>
          ) : (
            <>
              <table className="w-full">
                <thead className="text-muted text-xs">
                  <tr>
                    {columns.map((column) => (
                      <th key={column.name} className={`h-10 whitespace-nowrap font-medium ${styleOf(column)}`}>
                        {column.name}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {page.items.map((item) => (
                    <tr key={item.id} className="relative border-t has-[button]:hover:bg-wash">
                      {columns.map((column) => (
                        <td key={column.name} className={`wrap-anywhere py-2.5 ${styleOf(column)}`}>
                          {column.cell(item)}
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
              <Pager {...page} onTurn={(to) => list.set("page", String(to))} />
            </>
          )}
        </div>
      )}
    </Loaded>
  );
}

export function Pager({ page, pages, total, onTurn }: Page<unknown> & { onTurn(page: number): void }): ReactNode {
  const t = useTranslations("desk.list");
  const style = "size-9 disabled:opacity-40";
  return (
    <div className="flex h-11 items-center gap-1 border-t pr-1.5 pl-3 text-muted text-xs sm:pl-5">
      <p role="status" className="mr-auto">
        {t("total", { total })}
      </p>
      {pages > 1 && (
        <>
          <IconButton
            icon={ChevronLeft}
            label={t("previous")}
            disabled={page === 1}
            onClick={() => onTurn(page - 1)}
            className={style}
          />
          {t("page", { page, pages })}
          <IconButton
            icon={ChevronRight}
            label={t("next")}
            disabled={page === pages}
            onClick={() => onTurn(page + 1)}
            className={style}
          />
        </>
      )}
    </div>
  );
}

/** The name of a line, which makes the whole line open it. */
export function Opener({ onClick, children }: { onClick(): void; children: ReactNode }): ReactNode {
  return (
    <button type="button" onClick={onClick} className="rounded text-left font-medium after:absolute after:inset-0">
      {children}
    </button>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className="mt-0.5 text-muted text-xs">{children}</p>;
}
