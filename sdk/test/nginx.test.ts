// A keeper behind nginx with its defaults, but for a read timeout that a test can wait out.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { Keeper } from "../src/index.js";
import { Rig, seatBoth, tool } from "./rig.js";

const rig = new Rig();
afterAll(() => rig.close());

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function proxy(nginx: string, upstream: string): Promise<string> {
  const [folder, port] = [rig.folder(), await freePort()];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
     http {
       access_log off; ${temporary.join(" ")}
       server { listen 127.0.0.1:${port}; location / { proxy_pass ${upstream}; proxy_read_timeout 5s; } }
     }`,
  );
  await rig.start(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], /event method/);
  return `http://127.0.0.1:${port}`;
}

// A machine that stalls the keeper for seconds makes nginx hang up rightly, so the test has three tries.
test("moves pass through nginx unbuffered, and a stream outlasts its read timeout", { retry: 2 }, async ({ skip }) => {
  const url = await proxy(tool("nginx", skip), (await rig.keeper("serve")).url);
  let streams = 0;
  const counting: typeof fetch = (input, init) => {
    if ((input as URL).pathname.endsWith("/events")) streams++;
    return fetch(input, init);
  };
  // A buffering proxy would hold these few small events back until the stream ends.
  const { white, play } = await seatBoth(rig, new Keeper(url, { fetch: counting }));
  await play("E5 C3");
  await sleep(6500);
  await play("G7");
  expect(white.state.seq).toBe(3);
  expect(streams).toBe(2);
});
