export const secondsPerTurn = 600;

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const figure = (n: number): string => n.toLocaleString("en-GB").replace("-", "−");

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Cuts words to the longest name that the server takes. */
export const clipName = (text: string): string => [...text].slice(0, 200).join("");

export const together = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

/** Puts "Room 2" before "Room 10". */
export const collator = new Intl.Collator("en", { numeric: true });

export function duration(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.round((seconds % 3600) / 6) / 10];
  return [hours && `${hours} h`, (minutes || !hours) && `${minutes} min`].filter(Boolean).join(" ");
}

/** Rounding never makes a chance look certain or impossible. */
export function percent({ value }: { value: number }, decimals = 0): string {
  const [exact, least] = [value * 100, 1 / 10 ** decimals];
  if (value > 0 && exact < least) return `under ${least}%`;
  if (value < 1 && exact > 100 - least) return `over ${100 - least}%`;
  return `${Number(exact.toFixed(decimals))}%`;
}
