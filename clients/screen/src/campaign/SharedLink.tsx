import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { encode } from "uqr";
import { Dialog } from "../kit";
import { me } from "../state/campaign";
import { CopyBox } from "./CopyBox";

/** Where other people's browsers find this server. */
const address = (): string => (me.value?.public_url || location.origin).replace(/\/+$/, "");

/** Says so if a link can be opened on no other device. */
export function OnlyHere(): VNode | null {
  if (!/^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(address()).hostname)) return null;
  return (
    <p class="caution">
      These links work only on this computer, since their address means “this computer” to whichever device opens it. For phones on your
      Wi-Fi, stop Tenfoot and start it again with <code>tenfoot serve --lan</code>. If it has an address on the internet, set{" "}
      <code>TENFOOT_PUBLIC_URL</code> to that. Then share the links from here again.
    </p>
  );
}

export function SharedLink({ holder, secret }: { holder: string; secret: string }): VNode {
  const showingCode = useSignal(false);
  const link = `${address()}/#token=${secret}`;
  return (
    <CopyBox what={`link for ${holder}`} text={link}>
      <button type="button" aria-label={`QR code for ${holder}`} onClick={() => (showingCode.value = true)}>
        QR code
      </button>
      {showingCode.value && (
        <Dialog title={`For ${holder}`} onClose={() => (showingCode.value = false)}>
          <QrCode text={link} />
          <p>Point a phone's camera at this. Whoever scans it gets in, so show it to nobody else.</p>
          <OnlyHere />
        </Dialog>
      )}
    </CopyBox>
  );
}

function QrCode({ text }: { text: string }): VNode {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" role="img" aria-label="The link as a QR code" viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join("")} />
    </svg>
  );
}
