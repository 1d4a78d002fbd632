import OBR from "@owlbear-rodeo/sdk";

export { OBR };

/** Owlbear refuses a call when a scene closes under it, or when calls come too fast. It rejects with plain objects. */
export const warn = (error: unknown): void => console.warn("Owlbear did not take a call from Tenfoot.", error);

/** The rest before a refused call is made again. */
export const retryMs = 1000;
