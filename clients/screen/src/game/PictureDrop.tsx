import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Schemas } from "../api/types";
import { Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { inCampaign } from "../state/campaign";
import { clipName } from "../text/words";

type Picture = Schemas["Picture"];

function upload([file, ...others]: File[]): Promise<Picture> {
  if (!file || others.length > 0) throw new Unreadable("", "Give one picture at a time, as a file.");
  const name = clipName(file.name.replace(/\.\w+$/, "")).trim() || undefined;
  // The body is the file's own bytes, which the generated types call a string.
  const request = { params: { path: inCampaign(), query: { name } }, body: "", bodySerializer: () => file };
  return ok(api.POST("/v1/campaigns/{campaign}/pictures", { ...request, headers: { "Content-Type": file.type || null } }));
}

/** A paste goes to the control that shares the smallest part of the page with the focus. */
function nearestToFocus(): Element | undefined {
  for (let around = document.activeElement; around; around = around.parentElement) {
    const found = [...around.querySelectorAll(".picture-drop")].find((drop) => !drop.closest("details:not([open]), [hidden]"));
    if (found || around.matches("dialog")) return found;
  }
  return undefined;
}

/** Takes a picture that is dropped, chosen or pasted, and uploads it. `onUploaded` may make a call of its own. */
export function PictureDrop({ label, onUploaded }: { label: string; onUploaded?: (picture: Picture) => unknown }): VNode {
  const box = useRef<HTMLLabelElement>(null);
  const [hovering, sending] = [useSignal(false), useSignal(false)];

  async function take(files: FileList | null | undefined): Promise<void> {
    sending.value = true;
    const done = await attempt(() => upload([...(files ?? [])]));
    sending.value = false;
    if (done) await onUploaded?.(done.reply);
  }

  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      const pasted = event.clipboardData;
      // A word processor copies a picture of the words along with them.
      const isTyping = pasted?.types.includes("text/plain") && document.activeElement?.matches("textarea, input:not([type=file])");
      if (!pasted?.files.length || isTyping || nearestToFocus() !== box.current) return;
      event.preventDefault();
      void take(pasted.files);
    }
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  });

  return (
    <label
      ref={box}
      class={`drop picture-drop${hovering.value ? " hovering" : ""}`}
      onDragOver={(event) => {
        event.preventDefault();
        event.stopPropagation();
        hovering.value = true;
      }}
      onDragLeave={() => (hovering.value = false)}
      onDrop={(event) => {
        event.preventDefault();
        event.stopPropagation();
        hovering.value = false;
        void take(event.dataTransfer?.files);
      }}
    >
      <span>{label}</span>
      <span class="faint" aria-live="polite">
        {sending.value ? "Sending…" : "Drop, choose or paste a PNG, JPEG or WebP"}
      </span>
      <input
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) void take(input.files);
          // Choosing the same file again must count as a change.
          input.value = "";
        }}
      />
    </label>
  );
}
