// What this module adds to Foundry's types, and two kinds of hook that they lack.

import type { Lit } from "../light";
import type { Place } from "../world";
import type { ContextHook } from "./menus";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "tenfoot.light": boolean;
    "tenfoot.clock": boolean;
    "tenfoot.place": Partial<Place>;
    "tenfoot.writer": string;
  }

  interface FlagConfig {
    Token: { tenfoot: { lit: Lit | null } };
  }

  namespace Hooks {
    interface HookConfig {
      getSceneControlButtons: (controls: Record<string, foundry.applications.ui.SceneControls.Control>) => void;
      getRollTableContextOptions: ContextHook;
      getJournalEntryContextOptions: ContextHook;
    }
  }
}
