// The SDK takes orders from, and answers, whichever origin `obrref` names. Any other than Owlbear's is removed before it looks.
// Each page loads this as a script of its own, ahead of the rest: the SDK looks as it loads, and a bundle would put the SDK first.

const owlbearOrigin = /^https:\/\/([a-z\d-]+\.)*owlbear\.(rodeo|app)$/;

/** The parameter is base64 of "origin room". */
function namesOwlbear(obrref: string): boolean {
  try {
    const [origin = "", room] = atob(obrref.replaceAll("-", "+").replaceAll("_", "/")).split(" ");
    return owlbearOrigin.test(origin) && Boolean(room);
  } catch {
    return false;
  }
}

if (!namesOwlbear(new URLSearchParams(location.search).get("obrref") ?? "")) history.replaceState(null, "", location.pathname);

export {};
