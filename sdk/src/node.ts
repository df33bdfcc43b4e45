// The part of the SDK that needs Node, imported as "@tachiai/sdk/node".
import { randomUUID } from "node:crypto";
import { link, mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Store } from "./store.js";

const isErrno = (error: unknown, code: string): boolean =>
  error instanceof Error && "code" in error && error.code === code;

/** A store in a folder that only its owner can read, a file for each key. Processes may share it. */
export function fileStore(folder: string): Store {
  const pathOf = (key: string): string => join(folder, encodeURIComponent(key));

  // A value gets its name only once it is whole on disk, so a crash leaves no torn file.
  async function write(key: string, value: string, publish: typeof link): Promise<void> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const draft = join(folder, `.${randomUUID()}`);
    try {
      await writeFile(draft, value, { mode: 0o600, flush: true });
      await publish(draft, pathOf(key));
    } finally {
      await rm(draft, { force: true });
    }
  }

  async function syncNames(): Promise<void> {
    if (process.platform === "win32") return; // Windows cannot sync a folder.
    const handle = await open(folder, "r");
    await handle.sync().finally(() => handle.close());
  }

  return {
    async get(key) {
      try {
        return await readFile(pathOf(key), "utf8");
      } catch (error) {
        if (isErrno(error, "ENOENT")) return undefined;
        throw error;
      }
    },
    async set(key, value) {
      await write(key, value, rename);
      await syncNames();
    },
    async claim(key, value) {
      try {
        await write(key, value, link);
      } catch (error) {
        if (!isErrno(error, "EEXIST")) throw error;
      }
      await syncNames();
      return readFile(pathOf(key), "utf8");
    },
  };
}
