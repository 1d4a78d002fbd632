import { Refusal, type Schemas } from "tenfoot-client";

/** Gives a call's JSON, or throws its refusal. */
export async function ok<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<Exclude<T, string>> {
  const { data, error, response } = await call;
  if (response.ok) return data as Exclude<T, string>;
  if (typeof error === "object" && error !== null && "code" in error) throw new Refusal(error as Schemas["Problem"]);
  throw new Error(`The server answered ${response.status}.`);
}
