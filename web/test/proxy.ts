// A proxy between the browser and a keeper, which a test can make lie, hang or fail.
import { once } from "node:events";
import { createServer, request, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Rig } from "../../sdk/test/rig.js";

/** Serves on a free port of this machine until the rig closes, and returns the address. */
export async function listen(rig: Rig, server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  rig.defer(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export const serve = (rig: Rig, listener: RequestListener): Promise<string> => listen(rig, createServer(listener));

export async function proxyTo(rig: Rig, keeperUrl: string) {
  const streams = new Set<ServerResponse>();
  const proxy = {
    url: "",
    /** Changes each answer of the API, and each event of a stream. */
    rewrite: (text: string) => text,
    /** Answers in the keeper's place if it returns true. */
    intercept: undefined as ((path: string, answer: ServerResponse) => boolean) | undefined,
    /** While set, connections stay open and nothing comes back on them. */
    hangs: false,
    streams,
  };
  proxy.url = await serve(rig, (asked, answer) => {
    const path = asked.url ?? "/";
    if (proxy.intercept?.(path, answer)) return;
    const upstream = request(keeperUrl + path, { method: asked.method, headers: asked.headers }, (reply) => {
      if (proxy.hangs) return;
      delete reply.headers["content-length"];
      answer.writeHead(reply.statusCode ?? 502, reply.headers);
      reply.on("error", () => answer.destroy());
      if (!path.startsWith("/v1/")) return void reply.pipe(answer);
      const isStream = reply.headers["content-type"] === "text/event-stream";
      if (isStream) streams.add(answer);
      let text = "";
      reply.setEncoding("utf8").on("data", (piece: string) => {
        text += piece;
        if (!isStream || !text.endsWith("\n\n")) return;
        if (!proxy.hangs) answer.write(proxy.rewrite(text));
        text = "";
      });
      reply.on("end", () => answer.end(proxy.rewrite(text)));
    });
    upstream.on("error", () => answer.destroy());
    answer.on("close", () => {
      streams.delete(answer);
      upstream.destroy();
    });
    asked.pipe(upstream);
  });
  return proxy;
}
