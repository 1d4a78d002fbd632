export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Makes HTML that stays plain words in Foundry, which turns `[[1d6]]`, `@UUID[…]` and addresses into rolls and links.
 * It looks for them in each text node once entities are decoded, so the marks that they need get nodes of their own.
 */
export const plainWords = (text: string): string =>
  escapeHtml(text)
    .replace(/[[\]{}@]|:(?=\/\/)/g, "<span>$&</span>")
    .replace(/\r?\n/g, "<br>");
