// The module's entry: its settings, and the hooks that it listens to.

import { updateLights } from "../light";
import { addSendToMenu } from "./menus";
import { restartRelay, wakeRelay } from "./seat";
import { openWindow, TenfootWindow, windowIcon } from "./window";
import { mayWrite, world } from "./world";

Hooks.once("init", () => {
  // A second way in, since the scene controls need a scene.
  game.settings.registerMenu("tenfoot", "screen", {
    name: "Table screen",
    label: "Open Tenfoot",
    hint: "Paste your own Tenfoot link there. It is kept only in this browser.",
    icon: windowIcon,
    type: TenfootWindow,
    restricted: false,
  });
  const option = { scope: "world", config: true, type: Boolean, default: false } as const;
  game.settings.register("tenfoot", "light", {
    ...option,
    name: "Tokens' light follows torches",
    hint: "A token with a character's name shines while that character bears a light, and then gets its own light back.",
    onChange(on) {
      // Putting lights back needs no link.
      if (!on && mayWrite()) void updateLights(world, []);
      wakeRelay();
    },
  });
  game.settings.register("tenfoot", "clock", {
    ...option,
    name: "The world's clock follows turns",
    hint: "World time moves as far as Tenfoot's does, and back on an undo. Leave this off if another module counts the turns.",
    onChange: wakeRelay,
  });
  game.settings.register("tenfoot", "place", { scope: "world", config: false, type: Object, default: {} });
  game.settings.register("tenfoot", "writer", { scope: "world", config: false, type: String, default: "" });
});

Hooks.once("ready", () => restartRelay());

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  if (!tokens) return;
  const order = Object.keys(tokens.tools).length;
  tokens.tools["tenfoot"] = { name: "tenfoot", title: "Tenfoot", icon: windowIcon, order, button: true, onChange: () => void openWindow() };
});

Hooks.on("getRollTableContextOptions", addSendToMenu);
Hooks.on("getJournalEntryContextOptions", addSendToMenu);

// A token may come by a bearer's name at any time.
Hooks.on("createToken", wakeRelay);
Hooks.on("createScene", wakeRelay);
Hooks.on("updateToken", (_token, changes) => void ("name" in changes && wakeRelay()));
