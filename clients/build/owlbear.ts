import type { Files } from "./output";

export async function owlbear(): Promise<Files> {
  return new Map();
}
