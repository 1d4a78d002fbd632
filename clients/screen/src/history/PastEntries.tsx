import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import { Entries } from "../journal/Entries";
import { Panel } from "../kit";
import { inCampaign } from "../state/campaign";
import { useFilters } from "./filters";
import { pageSize, usePages } from "./pages";

export function PastEntries(): VNode {
  const [filters, boxes] = useFilters();
  const [page, pager] = usePages(JSON.stringify(filters), async (after) => {
    const query = { ...filters, limit: pageSize, after: after ? Number(after) : undefined, with: "undoable" } as const;
    return ok(api.GET("/v1/campaigns/{campaign}/journal", { params: { path: inCampaign(), query } }));
  });
  return (
    <Panel title="The whole journal">
      {boxes}
      <Entries label="Entries" shown={page?.items ?? []} undoable={page?.undoable && { seqs: page.undoable, upTo: Infinity }} />
      {pager}
    </Panel>
  );
}
