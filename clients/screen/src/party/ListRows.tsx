import type { VNode } from "preact";
import { Button, type Draft, Input, TextArea } from "../kit";
import type { Edit } from "./edit";
import { boxName, type List, talents } from "./lists";
import { talentName } from "./words";

type Row = Record<string, string | number | undefined>;

function startingRows(list: List, edit: Edit): Row[] {
  if (list !== talents) return edit.start<Row[]>(list.path) ?? [];
  return Object.entries(edit.start<Row>(list.path) ?? {}).map(([name, chance]) => ({ name: talentName(name), chance }));
}

/** One of a sheet's lists. There is always an empty row at its end. */
export function ListRows({ list, edit, draft }: { list: List; edit: Edit; draft: Draft }): VNode {
  const rows = [...startingRows(list, edit)];
  const boxes = (row: number): [string, string] => [boxName(list, row, "first"), boxName(list, row, "second")];
  do rows.push({});
  while (boxes(rows.length - 1).some((box) => draft.get(box) !== undefined));
  const Words = list.first[0] === "text" ? TextArea : Input;

  function empty(row: number): void {
    edit.touch(list.path);
    for (const box of boxes(row)) draft.set(box, "");
  }

  return (
    <fieldset class="sheet-rows">
      <legend>{list.label}</legend>
      {rows.map((row, n) => {
        const [first, second] = boxes(n);
        const words = draft.get(first) ?? row[list.first[0]];
        return (
          <div key={n} class="sheet-row">
            <Words label={`${list.first[1]} ${n + 1}`} name={first} initial={row[list.first[0]]} />
            <Input label={list.second[1]} name={second} initial={row[list.second[0]]} />
            {words && (
              <Button look="quiet" label={`Remove ${words}`} onClick={() => empty(n)}>
                ✕
              </Button>
            )}
          </div>
        );
      })}
      <p class="help">{list.help}</p>
    </fieldset>
  );
}
