import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion, GameEvent } from "../api/types";
import { reveal } from "../game/calls";
import { excursionChoices } from "../game/choices";
import { shownRoom } from "../game/group";
import { Button, Input, Panel, type Parent, Tag } from "../kit";
import { DraftContext } from "../kit/draft";
import { Notes } from "../notes/Notes";
import { attempt } from "../state/attempt";
import { entries } from "../state/journal";
import { roomName } from "../state/place";
import { capital, count, figure } from "../text/words";
import { type Encounter, hasBegun, onEncounter, withFaces } from "./calls";
import { checkMorale, End, Morale, Reaction, reactionMark, SetOut, setOut } from "./forms";
import { Sides } from "./Sides";
import { roundWords, surpriseWords } from "./words";

const forms = { Foes: SetOut, Morale, Reaction, End };
type FormName = keyof typeof forms;

/** What has been rolled for an encounter since it opened, newest first. */
const eventsOf = (encounter: Encounter): GameEvent[] =>
  entries.value
    .filter((entry) => entry.seq > encounter.seq && !entry.undone)
    .flatMap(({ events, client_ref }) =>
      events.filter((e) => e.referee?.encounter === encounter.id || client_ref === reactionMark(encounter)),
    );

export function Card({ excursion, encounter, children }: Parent & { excursion: Excursion; encounter: Encounter }): VNode {
  const card = useMemo(() => excursionChoices(`encounter ${encounter.id}`), [encounter.id]);
  const opened = useSignal<FormName>();
  const foot = useRef<HTMLDivElement>(null);
  const { foes, round } = encounter;
  const [peril, events] = [excursion.procedure === "peril", eventsOf(encounter)];
  const morale = events.find(({ type }) => type === "morale");
  const suggestions = excursion.referee?.agenda?.find((item) => item.encounter === encounter.id)?.suggestions;
  const suggests = (route: string) => suggestions?.some(({ path }) => path.endsWith(route));
  const moraleIsDue = suggests("/morale");
  const wordsSuffice = (encounter.count || suggests("/foes")) && (peril || encounter.hp_given);
  const beaten = foes.length > 0 && foes.every((foe) => foe.down);
  useEffect(() => void (opened.value = beaten ? "End" : undefined), [beaten]);

  const startRound = (dice = {}) =>
    ok(
      api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/encounters/{encounter}/rounds", {
        params: onEncounter(encounter),
        body: { dice },
      }),
    );
  const nextRound = () => attempt(() => (peril ? startRound() : withFaces(card, "initiative", startRound)));

  /** For a press whose button goes, so that the keyboard stays on the card. */
  function close(): void {
    opened.value = undefined;
    foot.current?.querySelector("button")?.focus();
  }

  const Opened = opened.value && forms[opened.value];
  return (
    <Panel
      title={capital(encounter.monster)}
      kind="encounter"
      aside={
        encounter.revealed ? (
          <Tag>revealed</Tag>
        ) : (
          <Button look="quiet" label="Reveal the encounter" onClick={() => reveal(encounter.seq)}>
            Reveal
          </Button>
        )
      }
    >
      <p class="sighting">
        {encounter.room !== shownRoom.value.id && `${roomName(encounter.room)} · `}
        {figure(encounter.distance_feet)} feet · {surpriseWords(encounter)} · Reaction:{" "}
        <strong>{events.find(({ type }) => type === "reaction")?.reaction ?? encounter.reaction}</strong>
      </p>
      {encounter.notes && <Notes text={encounter.notes} />}
      {hasBegun(encounter) && <Sides excursion={excursion} encounter={encounter} card={card} />}
      <div class="row buttons rounds" ref={foot}>
        <Button key="round" look={hasBegun(encounter) && !beaten ? "primary" : undefined} onClick={nextRound}>
          {round > 0 ? "Next round" : "First round"}
        </Button>
        {foes.length === 0 && (
          <Button onClick={async () => (wordsSuffice ? (await setOut({ encounter, card }, {})) && close() : (opened.value = "Foes"))}>
            Set out {encounter.count ? count(encounter.count, "foe") : "the foes"}
            {!wordsSuffice && "…"}
          </Button>
        )}
        <p class="fight-round" role="status">
          {round > 0 && roundWords(encounter)}
        </p>
        <DraftContext.Provider value={card}>
          <Input label="Real dice for this encounter" name="faces" hint="Real dice" />
        </DraftContext.Provider>
      </div>
      <div class="row buttons">
        {(Object.keys(forms) as FormName[]).map((name) => (
          <button
            key={name}
            type="button"
            class="quiet"
            aria-pressed={opened.value === name}
            onClick={() => (opened.value = opened.value === name ? undefined : name)}
          >
            {name}…
          </button>
        ))}
        {moraleIsDue && <Button onClick={async () => (await checkMorale({ encounter, card }, {})) && close()}>Check morale</Button>}
        <p class="aside" role="status">
          {morale && !moraleIsDue && `Morale ${morale.total}: ${morale.success ? "they fight on" : "they break"}`}
        </p>
      </div>
      {Opened && (
        <div key={opened.value} class="asked" ref={focusFirstBox} onKeyDown={(event) => event.key === "Escape" && close()}>
          <Opened encounter={encounter} card={card} peril={peril} broken={morale?.success === false} onDone={close} />
        </div>
      )}
      {children}
    </Panel>
  );
}

/** Only a form that was asked for takes the keyboard. The End form opens by itself, perhaps as the next blow is being typed. */
function focusFirstBox(form: HTMLElement | null): void {
  if (document.activeElement?.matches(".encounter button:not(.sides *)")) form?.querySelector<HTMLElement>("input, select")?.focus();
}
