import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import { CopyButton, download, Panel, Select } from "../kit";
import { inCampaign, isReferee } from "../state/campaign";
import { lastSeq } from "../state/journal";
import { useReading } from "../state/reading";
import { views } from "./filters";
import { Story } from "./Story";

async function readRecap(excursion: number, view: string): Promise<string> {
  const params = { path: { ...inCampaign(), excursion: String(excursion) }, query: view ? { as: "player" as const } : {} };
  return ok(api.GET("/v1/campaigns/{campaign}/excursions/{excursion}/recap", { params, parseAs: "text" }));
}

export function Recap({ excursion }: { excursion: number }): VNode {
  const view = useSignal("");
  const { value: text, trouble } = useReading(`${excursion} ${view.value}`, () => readRecap(excursion, view.value), [lastSeq.value]);
  const file = `excursion-${excursion}${isReferee.value && !view.value ? "-referee" : ""}.md`;
  return (
    <Panel title="Recap">
      <div class="row">
        {isReferee.value && <Select label="As seen by" options={views} value={view.value} onChange={(chosen) => (view.value = chosen)} />}
        {text && (
          <>
            <button type="button" onClick={() => download(file, new Blob([text], { type: "text/markdown" }))}>
              Download
            </button>
            <CopyButton text={text}>Copy</CopyButton>
          </>
        )}
      </div>
      {text ? <Story markdown={text} /> : <p class={trouble ? "fault" : "faint"}>{trouble ?? "One moment…"}</p>}
    </Panel>
  );
}
