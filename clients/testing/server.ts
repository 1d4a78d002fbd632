// The real binary, on a private Postgres.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";

export interface Running {
  url: string;
  pid(): number;
  /** Stops the server and its Postgres, and starts them again at the same address. */
  restart(): Promise<void>;
  /** Copies the whole database, and gives what puts that copy back. Each restarts the server. */
  backUp(): Promise<() => Promise<void>>;
  stop(): Promise<void>;
}

/** Builds and starts Tenfoot. */
export async function startTenfoot(): Promise<Running> {
  const scratch = await mkdtemp(join(tmpdir(), "tenfoot-e2e-"));
  await chmod(scratch, 0o711); // Under root, Postgres runs as another user.
  const clear = (): Promise<void> => rm(scratch, { recursive: true, force: true });
  try {
    await promisify(execFile)("go", ["build", "-o", join(scratch, "tenfoot"), "tenfoot/cmd/tenfoot"]);
    let server = await serve(scratch, "127.0.0.1:0");
    const whileStopped = async (work?: () => Promise<unknown>): Promise<void> => {
      await server.stop();
      await work?.();
      server = await serve(scratch, new URL(server.url).host);
    };
    return {
      url: server.url,
      pid: () => server.pid(),
      restart: () => whileStopped(),
      async backUp() {
        const [data, copy] = [join(scratch, "data"), join(scratch, "backup")];
        await whileStopped(() => promisify(execFile)("cp", ["-a", data, copy])); // Node's own cp does not keep owners.
        return () =>
          whileStopped(async () => {
            await rm(data, { recursive: true });
            await rename(copy, data);
            await pause(1000); // Entries' times are whole seconds, and no real restore is over within one.
          });
      },
      async stop() {
        await server.stop();
        await clear();
      },
    };
  } catch (error) {
    await clear();
    throw error;
  }
}

async function serve(scratch: string, address: string): Promise<Pick<Running, "url" | "pid" | "stop">> {
  const inherited = Object.entries(process.env).filter(([name]) => name !== "DATABASE_URL" && !name.startsWith("TENFOOT_"));
  const server = spawn(join(scratch, "tenfoot"), ["serve", "--addr", address, "--data-dir", join(scratch, "data")], {
    env: { ...Object.fromEntries(inherited), TENFOOT_RATE_LIMIT: "0", TENFOOT_WEBHOOK_ALLOW: "127.0.0.1" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const closed = once(server, "close");
  const url = await new Promise<string>((resolve, reject) => {
    const log: string[] = [];
    createInterface(server.stderr).on("line", (line) => {
      log.push(line);
      if (line.includes("level=ERROR")) console.error(line);
      const listening = /msg=listening .*url=(\S+)/.exec(line)?.[1];
      if (listening) resolve(listening);
    });
    void closed.then(() => reject(new Error(`Tenfoot did not start:\n${log.join("\n")}`)));
  });
  return {
    url,
    pid: () => server.pid ?? 0,
    async stop() {
      server.kill();
      await closed;
    },
  };
}
