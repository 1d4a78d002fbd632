import type { Schemas } from "tenfoot-client";
import { call, type Issued } from "../../testing/calls";
import { hush, tenfoot } from "./harness";

/** Wren and Osric stand in the gatehouse, in the dark, and no monster wanders by itself. The player plays Wren. */
export async function newGame(name = "Thursday Delve") {
  const { id, token } = await call<Issued>("", "POST", `${tenfoot.url}/v1/campaigns`, { name });
  const api = <T = Schemas["Entry"]>(method: string, path: string, body?: object): Promise<T> =>
    call<T>(token, method, `${tenfoot.url}/v1/campaigns/${id}${path}`, body);
  await api("PATCH", "", { rules: { wandering: { every: 0 } } });
  await api("POST", "/dungeons", { id: "mill", rooms: [{ id: "gate", name: "Gatehouse", notes: `${hush}: a ghoul sleeps here.` }] });
  for (const character of ["Wren", "Osric"]) await api("POST", "/characters", { name: character });
  await api("POST", "/excursions", { dungeon: "mill", characters: ["wren", "osric"] });
  const invited = await api<Issued>("POST", "/tokens", { role: "player", name: "Wren's player", characters: ["wren"] });
  return {
    id,
    api,
    refereeLink: `${tenfoot.url}/#token=${token}`,
    playerLink: `${tenfoot.url}/#token=${invited.token}`,
    revokePlayer: () => api("DELETE", `/tokens/${invited.id}`),
    start: (timer: object) => api("POST", "/excursions/1/timers", timer),
    passTurn: () => api("POST", "/excursions/1/actions", { kind: "rest" }),
    undo: ({ seq }: Schemas["Entry"]) => api("POST", `/journal/${seq}/undo`, {}),
  };
}
