import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Schemas } from "../api/types";
import { askFirst, Button, Check, type Fields, Fold, Form, Input, type Option, Select, useDraft } from "../kit";
import { attempt } from "../state/attempt";
import { characters, nameOf, openExcursions } from "../state/campaign";
import { livingParty } from "../state/place";
import { figure } from "../text/words";
import { type OfCharacter, onCharacter, onItem, patchItem } from "./calls";
import { Edit, type Part, text, whole } from "./edit";
import { nameOn } from "./words";

const supplies: Option[] = [
  ["", "Whatever its name says"],
  ["torch", "Torches"],
  ["oil", "Lamp oil"],
  ["spike", "Spikes"],
  ["ration", "Rations"],
];

const significance = (fields: Fields): false | undefined => (fields.checked("significant") ? undefined : false);

const parts: Part[] = [
  { path: "name", label: "Its name", read: text },
  { path: "count", label: "How many", read: whole },
  { path: "weight", label: "Its weight", read: whole },
  { path: "supply", label: "Used as", read: text },
  { path: "significant", label: "Counts towards the load", read: significance },
];

function ItemBoxes({ edit }: { edit?: Edit }): VNode {
  return (
    <>
      <div class="row">
        <Input label="Item" name="name" initial={edit?.start("name")} required />
        <Input label="How many" name="count" type="number" initial={edit?.start("count")} />
      </div>
      <Fold title="Weight and use">
        <div class="sheet-boxes">
          <Input label="Weight" name="weight" keys="digits" initial={edit?.start("weight")} help="In coins, each." />
          <Select
            label="Used as"
            name="supply"
            options={supplies}
            initial={edit?.start<string>("supply")}
            help="Only a counted item is used up."
          />
        </div>
        <Check name="significant" initial={edit?.start<boolean>("significant") ?? true}>
          Counts towards the load
        </Check>
      </Fold>
    </>
  );
}

export function NewItem({ character: c }: OfCharacter): VNode {
  function add(fields: Fields): unknown {
    const body = {
      name: fields.text("name") ?? "",
      count: fields.whole("count"),
      weight: fields.whole("weight"),
      supply: fields.text("supply") as Schemas["Supply"] | undefined,
      significant: significance(fields),
    };
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/characters/{character}/items", { params: onCharacter(c.id), body })));
  }
  return (
    <Form label={`New item for ${nameOn(c)}`} layout="stack" onSubmit={add}>
      <ItemBoxes />
      <Button>Add to the pack</Button>
    </Form>
  );
}

type ItemProps = OfCharacter & { item: Schemas["Item"]; onDone: () => void };

export function ItemEditor({ character: c, item, onDone }: ItemProps): VNode {
  const draft = useDraft(`item.${c.id}.${item.id}`, { lasting: true });
  const edit = new Edit(draft, parts, item);

  async function save(fields: Fields): Promise<boolean> {
    const saved = await edit.save(fields, {
      character: c.id,
      within: (sheet) => sheet.items?.find(({ id }) => id === item.id),
      write: (patch, guard) => patchItem(c.id, item.id, patch, guard),
    });
    if (saved) onDone();
    return saved;
  }

  async function drop(): Promise<void> {
    const what = item.count === undefined ? item.name : `${item.name} × ${figure(item.count)}`;
    if (!(await askFirst({ title: "Drop it?", words: `${nameOn(c)} parts with ${what}.`, yes: "Drop it" }))) return;
    const params = onItem(c.id, item.id);
    if (!(await attempt(() => ok(api.DELETE("/v1/campaigns/{campaign}/characters/{character}/items/{item}", { params }))))) return;
    draft.clear();
    onDone();
  }

  return (
    <div class="stack sheet-tray" {...edit.listeners}>
      <Form label={`Change ${item.name}`} layout="stack" draft={draft} onSubmit={save}>
        <ItemBoxes edit={edit} />
        <div class="row">
          <Button>Save the item</Button>
          <Button onClick={drop}>Drop…</Button>
        </div>
      </Form>
    </div>
  );
}

/** Companions come first. Players have no sheet for a retainer, but may hand them things. */
function recipients(giver: string): Option[] {
  const parties = openExcursions.value.map((excursion) => livingParty(excursion).map((member) => member.character));
  const living = characters.value
    .filter((c) => c.status === "active")
    .sort((a, b) => Number(a.npc ?? false) - Number(b.npc ?? false))
    .map((c) => c.id);
  const ids = new Set([...(parties.find((party) => party.includes(giver)) ?? []), ...living, ...parties.flat()]);
  return [...ids].filter((id) => id !== giver).map((id) => [id, nameOf(id)]);
}

export function GiveItem({ character: c, item, onDone }: ItemProps): VNode | null {
  const others = recipients(c.id);
  if (others.length === 0 || item.count === 0) return null;

  async function give(fields: Fields): Promise<unknown> {
    const [params, body] = [onItem(c.id, item.id), { to: fields.raw("to"), count: fields.whole("count") }];
    const done = await attempt(() => ok(api.POST("/v1/campaigns/{campaign}/characters/{character}/items/{item}/gifts", { params, body })));
    if (done) onDone();
    return done;
  }

  return (
    <div class="sheet-tray">
      <Form label={`Give ${item.name}`} onSubmit={give}>
        <Select label="Give to" name="to" options={others} />
        {item.count !== undefined && <Input label="How many" name="count" type="number" initial={item.count} required />}
        <Button>Give</Button>
      </Form>
    </div>
  );
}
