// The action's popover. It frames the table screen, which may then reload itself without losing its line to Owlbear.

import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Fields } from "../../screen/src/kit/fields";
import { Form } from "../../screen/src/kit/Form";
import { Input } from "../../screen/src/kit/inputs";
import type { Host, HostFrame } from "../../screen/src/state/host";
import { checkLink, deadLink } from "./link";
import { OBR } from "./sdk";
import { setToken, token } from "./seat";
import { wearTheme } from "./theme";

const lockedOut = signal(false);
const checking = signal(false);

/** The token that the screen has, or is moving to by itself. To steer it there as well would cut short what it is doing. */
let onScreen = "";
let undress: (() => void) | undefined;

const host: Host = {
  dress(root) {
    undress?.();
    undress = wearTheme(root);
  },
  keep(kept) {
    if (kept !== onScreen) setToken((onScreen = kept));
  },
  refused(dead) {
    if (dead !== token.peek()) return;
    lockedOut.value = true;
    setToken("");
  },
  leave: () => setToken(""),
};

function Screen({ secret }: { secret: string }): VNode {
  const frame = useRef<HostFrame>(null);
  useEffect(() => {
    if (!frame.current || (frame.current.tenfootHost && secret === onScreen)) return;
    frame.current.tenfootHost = host;
    frame.current.src = `/#token=${(onScreen = secret)}`;
  }, [secret]);
  return <iframe ref={frame} title="The table screen" />;
}

async function join(fields: Fields): Promise<void> {
  lockedOut.value = false;
  checking.value = true;
  try {
    setToken(await checkLink(fields.text("link") ?? ""));
  } finally {
    checking.value = false;
  }
}

function Joining(): VNode {
  return (
    <main class="welcome">
      <h1>Tenfoot</h1>
      {lockedOut.value && (
        <p class="low" role="alert">
          {deadLink}
        </p>
      )}
      <p>The GM pastes the referee's link. Players paste the one that the referee sent them.</p>
      <Form label="Join a campaign" layout="stack" onSubmit={join}>
        <Input label="Your link" name="link" type="password" help="It stays in this browser. Nobody else in the room sees it." required />
        <button class="primary" disabled={checking.value}>
          {checking.value ? "Joining…" : "Join"}
        </button>
      </Form>
      <p class="faint">
        No campaign yet?{" "}
        <a href="/" target="_blank">
          Start one in a new tab
        </a>
        , and copy the link from its address bar.
      </p>
    </main>
  );
}

function Popover(): VNode {
  if (OBR.isAvailable) return token.value ? <Screen secret={token.value} /> : <Joining />;
  return (
    <main class="welcome">
      <h1>Tenfoot</h1>
      <p>This page works only inside Owlbear Rodeo. Add {location.origin}/owlbear/manifest.json there, as an extension.</p>
    </main>
  );
}

wearTheme(document.documentElement);
render(<Popover />, document.body);
