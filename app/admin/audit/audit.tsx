"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { AuditLine, AuditPage } from "@/lib/identity/audit/list";
import { Choice, Days, FilterBar } from "../components/filters";
import { type Column, Note, Table } from "../components/table";
import { useList } from "../components/use-list";
import { When } from "../components/when";
import { useAuditWords } from "./words";

export function Audit(): ReactNode {
  const t = useTranslations("desk.audit");
  const words = useAuditWords();
  const list = useList<AuditPage>("audit");
  const { actions = [], channels = [] } = list.result.data ?? {};
  const columns: Column<AuditLine>[] = [
    { name: t("when"), minor: true, cell: ({ at }) => <When at={at} /> },
    {
      name: t("what"),
      cell: (line) => (
        <>
          <span className="font-medium">{words.action(line.action)}</span> {line.reference}
          <Note>{words.details(line)}</Note>
          <div className="md:hidden">
            <Note>
              <When at={line.at} /> · {words.who(line)} · {words.channel(line.channel)}
            </Note>
          </div>
        </>
      ),
    },
    { name: t("who"), minor: true, cell: (line) => <span className="block min-w-44">{words.who(line)}</span> },
    {
      name: t("channel"),
      minor: true,
      cell: ({ channel }) => <span className="whitespace-nowrap">{words.channel(channel)}</span>,
    },
  ];
  return (
    <>
      <FilterBar list={list} search={t("search")}>
        <Choice list={list} name="action" label={t("what")} values={actions} labelOf={words.action} />
        <Choice list={list} name="channel" label={t("channel")} values={channels} labelOf={words.channel} />
        <Days list={list} />
      </FilterBar>
      <Table list={list} columns={columns} empty={t("empty")} />
    </>
  );
}
