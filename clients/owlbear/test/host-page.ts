// What runs in the stand-in's page: it frames the extension as its manifest says, and carries messages to and from the room.

import type { Message } from "./room";

export interface HostWindow {
  /** The room's side, which the test gives. */
  hear(message: Message): Promise<{ reply?: object; error?: string }>;
  install(manifestUrl: string, room: string, popover: boolean): Promise<void>;
  mount(name: string, url: string, width: number, height: number): void;
  emit(topic: string, id: string, data: object): void;
}

const host = window as unknown as HostWindow;
const topics = new WeakMap<object, Set<string>>();
let obrref = "";

host.mount = (name, url, width, height) => {
  document.getElementById(name)?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: name, src: `${url}?obrref=${obrref}`, width, height });
  frame.allow = "local-network-access";
  // Owlbear's own list is not published. This is all that the extension counts on.
  frame.sandbox.add("allow-scripts", "allow-same-origin", "allow-popups");
  frame.style.border = "0";
  // It is said only once, so a page that is not listening by then, or that reloads, goes without.
  const ready = { id: "OBR_READY", data: { ref: name, userId: "user" } };
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(ready, new URL(url).origin), { once: true });
  document.body.append(frame);
};

host.install = async (manifestUrl, room, popover) => {
  obrref = btoa(`${location.origin} ${room}`);
  const { action, background_url: background } = await (await fetch(manifestUrl)).json();
  // Owlbear joins each path to the manifest's origin, as text.
  const { origin } = new URL(manifestUrl);
  if (popover) host.mount("popover", origin + action.popover, action.width, action.height);
  host.mount("background", origin + background, 0, 0);
};

host.emit = (topic, id, data) => {
  for (const { contentWindow: frame } of document.querySelectorAll("iframe")) {
    if (frame && topics.get(frame)?.has(topic)) frame.postMessage({ id, data }, "*");
  }
};

addEventListener("message", async ({ source, origin, data: message }) => {
  const frame = source as Window;
  const topic = /^(.+)_SUBSCRIBE$/.exec(message.id)?.[1];
  if (topic) topics.set(frame, (topics.get(frame) ?? new Set<string>()).add(topic));
  const { reply, error } = await host.hear(message);
  if (reply) frame.postMessage({ id: `${message.id}_RESPONSE${message.nonce}`, data: reply }, origin);
  if (error) frame.postMessage({ id: `${message.id}_ERROR${message.nonce}`, data: { error: { message: error } } }, origin);
});
