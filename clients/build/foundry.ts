import type { Files } from "./output";

export async function foundry(): Promise<Files> {
  return new Map();
}
