import type { VNode } from "preact";
import type { DungeonState } from "tenfoot-client";
import type { Excursion, Member, Room } from "../api/types";
import { search } from "../game/calls";
import { excursionChoices, useChoices } from "../game/choices";
import { actors, faceBox, fewNames, group, idsOf, isWholeParty, mayPlay, picked } from "../game/group";
import { mayEnterDice } from "../game/rights";
import { isUnkeyed } from "../game/rooms";
import { Button, type Fields, Form, Input, type Option, Select, Unreadable } from "../kit";
import { useSheet } from "../party/SheetDialog";
import { characterOf, isReferee, nameOf } from "../state/campaign";
import { capital } from "../text/words";
import { Searcher } from "./Searcher";
import { haveTried, type Method, MethodBoxes, methods, readSpot } from "./SearchMethod";

const partyList = excursionChoices("party list");

const sidesFor = ({ character }: Member, method: Method): number =>
  method === "general" ? (characterOf(character)?.effective.search_die ?? 6) : 6;

/** One face or null for each searcher, or none if no face is typed. */
function readFaces(fields: Fields, searchers: Member[], method: Method): (number | null)[] {
  const faces = new Map<string, number>();
  for (const member of group.value) {
    const [id, sides] = [member.character, sidesFor(member, method)];
    const text = fields.text(faceBox(id));
    if (text === undefined || text === "?") continue;
    if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > sides) {
      throw new Unreadable(faceBox(id), `Type one face from 1 to ${sides}, or leave it empty to have it rolled.`);
    }
    if (!searchers.includes(member)) throw new Unreadable(faceBox(id), `${nameOf(id)} is not searching. Tick them, or clear this face.`);
    faces.set(id, Number(text));
  }
  return faces.size > 0 ? idsOf(searchers).map((id) => faces.get(id) ?? null) : [];
}

function buttonWords(searchers: Member[], method: Method, anyway: boolean, area: string | undefined): string {
  if (searchers.length === 0) return actors.value.every((m) => m.busy) ? "Waiting for the turn to end" : "Nobody can search here now";
  const whole = isWholeParty(searchers);
  const [one, many] = method === "listen" ? ["listens", "listen"] : ["searches", "search"];
  const where = `${anyway ? "anyway" : "here"}${area ? ` (${area})` : ""}`;
  return `${whole ? "The party" : fewNames(searchers)} ${whole || searchers.length === 1 ? one : many} ${where}`;
}

/** The group in the room, and the button that has them search it. */
export function Searching({ excursion, dungeon, room }: { excursion: Excursion; dungeon: DungeonState; room: Room }): VNode | null {
  const draft = useChoices("search");
  const [openSheet, sheet] = useSheet();
  const method = draft.choice("method", methods) ?? "general";
  const byArea = method !== "listen" && method !== "described";
  const areas = room.areas.map((name): Option => [name, capital(name)]);
  const freeArea = isReferee.value && isUnkeyed(dungeon, room);
  const area = freeArea ? draft.get("area")?.trim() : draft.choice("area", areas);

  const records = excursion.searches.filter(
    (each) => each.room === room.id && (each.area ?? "").toLowerCase() === (area ?? "").toLowerCase(),
  );
  const statusOf = ({ character, effective }: Member) =>
    method === "general" ? { ...effective, ...records.find((record) => record.character === character) } : undefined;
  const tried = haveTried({ room, method, area, draft });
  const isSpent = (member: Member): boolean => statusOf(member)?.exhausted || tried.includes(member.character);
  const able = actors.value.filter((member) => !(member.busy && byArea) && !isSpent(member));
  const searchers = picked.value.length > 0 ? actors.value : able.slice(0, method === "described" ? 1 : undefined);
  // Ticking someone who is exhausted, or has had their try, is the referee's way of overruling that.
  const anyway = isReferee.value && searchers.some(isSpent);
  const playable = group.value.filter(mayPlay);
  const boxes = idsOf(playable).map(faceBox);
  // A face that is typed is never folded away.
  const typed = boxes.some((box) => draft.get(box)?.trim());
  const inFull = !isReferee.value || typed || partyList.ticked("in full");
  const rollers = inFull && method !== "described" && mayEnterDice() ? playable : [];

  // The area and the method stay for the next search.
  async function submit(fields: Fields): Promise<void> {
    const done = await search({
      characters: idsOf(searchers),
      area: fields.text("area"),
      dice: { search: readFaces(fields, searchers, method) },
      ...(isReferee.value && {
        method,
        spot: readSpot(fields, method, dungeon),
        text: fields.text("text"),
        force: anyway || fields.checked("force") || undefined,
      }),
    });
    if (done) draft.clear("text", "force", ...idsOf(rollers).map(faceBox));
  }

  if (group.value.length === 0) return sheet ?? null;
  return (
    <div class="searching">
      <Form label="Search" draft={draft} onSubmit={submit}>
        <div class="whole searchers">
          <ul class={inFull ? "party" : "party brief"} aria-label="Who is here">
            {group.value.map((member) => (
              <Searcher
                key={member.character}
                member={member}
                status={statusOf(member)}
                canTick={mayPlay(member) && (isReferee.value || playable.length > 1 || picked.value.length > 0)}
                inFull={inFull}
                sides={rollers.includes(member) ? sidesFor(member, method) : undefined}
                onName={openSheet}
              />
            ))}
          </ul>
          {isReferee.value && (
            <button
              type="button"
              class="quiet opener"
              aria-label="Dice of each searcher"
              aria-expanded={inFull}
              disabled={typed}
              onClick={() => partyList.set("in full", String(!inFull))}
            >
              Dice
            </button>
          )}
        </div>
        {playable.length > 0 && (
          <>
            {isReferee.value && (
              <Select label="How" name="method" options={methods} onChange={() => draft.clear("where", "spot", "force")} />
            )}
            {byArea && areas.length > 0 && <Select label="Area" name="area" options={areas} />}
            {byArea && freeArea && <Input label="Area, if any" name="area" />}
            <MethodBoxes room={room} method={method} area={area} draft={draft} />
            <Button look="primary" disabled={searchers.length === 0}>
              {buttonWords(searchers, method, anyway, byArea ? area : undefined)}
            </Button>
          </>
        )}
      </Form>
      {sheet}
    </div>
  );
}
