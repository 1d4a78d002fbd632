// A list in a form, such as dangers. Its controls are named as the request's pointers are: "dangers/1/name".

import type { ComponentChildren, VNode } from "preact";
import { Button, type Draft } from "../kit";

export interface List {
  name: string;
  noun: string;
  /** The names of a row's controls. */
  parts: string[];
  /** The place in the request of the first row. */
  first: number;
}

export const rowsOf = (draft: Draft, { name, first }: List): string[] =>
  Array.from({ length: Number(draft.get(`${name} rows`) ?? 0) }, (_, i) => `${name}/${first + i}`);

function remove(draft: Draft, list: List, gone: number): void {
  const rows = rowsOf(draft, list);
  for (let i = gone; i < rows.length; i++) {
    for (const part of list.parts) {
      const next = draft.get(`${rows[i + 1]}/${part}`);
      if (next === undefined) draft.clear(`${rows[i]}/${part}`);
      else draft.set(`${rows[i]}/${part}`, next);
    }
  }
  draft.set(`${list.name} rows`, String(rows.length - 1));
}

export function AddedRows({ draft, list, row }: { draft: Draft; list: List; row: (at: string) => ComponentChildren }): VNode {
  const rows = rowsOf(draft, list);
  return (
    <>
      {rows.map((at, i) => (
        <div key={at} class="row listed" role="group" aria-label={`Added ${list.noun} ${i + 1}`}>
          {row(at)}
          <Button look="quiet" onClick={() => remove(draft, list, i)}>
            Remove
          </Button>
        </div>
      ))}
      <button key="add" type="button" class="quiet" onClick={() => draft.set(`${list.name} rows`, String(rows.length + 1))}>
        Another {list.noun}
      </button>
    </>
  );
}
