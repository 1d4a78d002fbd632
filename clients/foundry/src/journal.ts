// A Foundry journal as Markdown, which Tenfoot's import reads as a key of rooms or as tables.

import Turndown from "turndown";

export interface Journal {
  name: string;
  /** In order. A picture, a PDF or a video has no HTML. */
  pages: { name: string; html: string | undefined }[];
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const block = (text: string): string => `\n\n${text}\n\n`;
const isSecret = (node: HTMLElement): boolean => node.classList.contains("secret") && !node.classList.contains("revealed");

function converter(): Turndown {
  const turndown = new Turndown({ bulletListMarker: "-", emDelimiter: "*", br: "" });
  // An escaped "1\. Hall" would be no room.
  turndown.escape = (text) => text;
  return turndown
    .remove(["script", "style"])
    .addRule("pictures", { filter: "img", replacement: () => "" })
    .addRule("links", { filter: "a", replacement: (words) => words })
    .addRule("headings under the journal's and the page's", {
      filter: ["h1", "h2", "h3", "h4", "h5", "h6"],
      replacement: (words, node) => block(`${"#".repeat(Math.min(Number(node.nodeName[1]) + 2, 6))} ${oneLine(words)}`),
    })
    .addRule("cells", { filter: ["th", "td"], replacement: (words) => ` ${oneLine(words).replaceAll("|", "\\|")} |` })
    .addRule("rows", { filter: "tr", replacement: (cells) => `|${cells}\n` })
    .addRule("groups of rows", { filter: ["thead", "tbody", "tfoot"], replacement: (rows) => rows })
    .addRule("captions", { filter: "caption", replacement: (words) => block(`###### ${oneLine(words)}`) })
    .addRule("tables", { filter: "table", replacement: (rows, node) => block(withRule(rows, node)) })
    .addRule("secrets", {
      filter: isSecret,
      // The import shows players a quotation, but nothing within this callout.
      replacement: (words) => block(`> [!secret]\n${words.trim().replace(/^/gm, "> ")}`),
    });
}

/** Puts the line that makes rows a Markdown table under the first of them, or under an empty header if that row is a result. */
function withRule(rows: string, table: HTMLElement): string {
  const first = table.querySelector("tr");
  const width = first?.children.length ?? 0;
  const rule = `|${" --- |".repeat(width)}\n`;
  const isResult = /^\s*\d+\s*([-–]\s*\d+\s*)?$/.test(first?.firstElementChild?.textContent ?? "");
  return rows.replace(/^\|.*\n/m, (row) => (isResult ? `|${" |".repeat(width)}\n${rule}${row}` : row + rule));
}

/** Leaves the words of Foundry's links and roll buttons. `[[1d4]]` stays, since a table rolls it. */
const unlinked = (text: string): string =>
  text.replace(/(?:@\w+\[[^[\]]*\]|\[\[[^[\]]*\]\])\{([^{}]*)\}/g, "$1").replace(/\[\[\/\w+ ([^[\]#]*?) *(?:#[^[\]]*)?\]\]/g, "$1");

export function journalMarkdown({ name, pages }: Journal): string {
  const turndown = converter();
  const parts = pages.flatMap((page) =>
    page.html === undefined ? [] : [`## ${oneLine(page.name)}`, unlinked(turndown.turndown(page.html))],
  );
  return `${[`# ${oneLine(name)}`, ...parts].join("\n\n")}\n`;
}
