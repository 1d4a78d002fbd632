// The files share one server and one browser. Much of a test is waiting, so a few run at once.

import { describe } from "node:test";
import "./harness";

describe("the extension", { concurrency: 3 }, async () => {
  await import("./popover");
  await import("./news");
  await import("./lights");
});
