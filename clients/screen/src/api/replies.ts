import { Refusal } from "tenfoot-client";
import type { Problem } from "./types";

/** A reply that can be JSON or plain text is JSON, since plain text comes only when it is asked for. */
type Data<T> = [T] extends [string] ? T : Exclude<T, string>;

/** Gives a call's data, or throws its refusal. */
export async function ok<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<Data<T>> {
  const { data, error, response } = await call;
  if (response.ok) return data as Data<T>;
  if (typeof error === "object" && error !== null && "code" in error) throw new Refusal(error as Problem);
  throw new Error(`The server answered ${response.status}.`);
}

/** Follows a list through its pages. */
export async function everyItem<T>(page: (after: string | undefined) => Promise<{ items: T[]; next: string | null }>): Promise<T[]> {
  const all: T[] = [];
  for (let after: string | undefined; ;) {
    const { items, next } = await page(after);
    all.push(...items);
    if (!next) return all;
    after = new URL(next, location.origin).searchParams.get("after") ?? undefined;
  }
}
