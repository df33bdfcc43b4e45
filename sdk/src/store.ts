/**
 * Where the SDK keeps game keys, what they have signed, and histories. A write
 * must be durable before its promise resolves.
 */
export interface Store {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string): Promise<void>;
  /**
   * Writes `value` unless the key has one, and returns the one that stands. It
   * must be atomic among everything that shares the store, for the signing
   * guard rests on it.
   */
  claim(key: string, value: string): Promise<string>;
}

/** A store that ends with the process, keys included: for tests and throwaway games. */
export function memoryStore(): Store {
  const values = new Map<string, string>();
  return {
    get: (key) => Promise.resolve(values.get(key)),
    set(key, value) {
      values.set(key, value);
      return Promise.resolve();
    },
    claim(key, value) {
      const standing = values.get(key) ?? value;
      values.set(key, standing);
      return Promise.resolve(standing);
    },
  };
}

const table = "values";

/** A store in IndexedDB, shared by an origin's tabs. Unlike localStorage, it has transactions that hold across them. */
export function browserStore(name = "tachiai"): Store {
  let opened: Promise<IDBDatabase> | undefined;
  const open = (): Promise<IDBDatabase> =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(table);
      request.onsuccess = () => {
        resolve(request.result);
      };
      request.onerror = () => {
        reject(request.error ?? new Error("IndexedDB did not open"));
      };
    });

  async function transact<T>(mode: IDBTransactionMode, run: (values: IDBObjectStore) => IDBRequest<T>): Promise<T> {
    opened ??= open();
    const transaction = (await opened).transaction(table, mode, { durability: "strict" });
    const request = run(transaction.objectStore(table));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => {
        resolve(request.result);
      };
      transaction.onabort = () => {
        reject(transaction.error ?? new Error("IndexedDB aborted the transaction"));
      };
    });
  }
  const read = (values: IDBObjectStore, key: string) => values.get(key) as IDBRequest<string | undefined>;

  return {
    get: (key) => transact("readonly", (values) => read(values, key)),
    async set(key, value) {
      await transact("readwrite", (values) => values.put(value, key));
    },
    async claim(key, value) {
      const standing = await transact("readwrite", (values) => {
        const request = read(values, key);
        request.onsuccess = () => {
          if (request.result === undefined) values.add(value, key);
        };
        return request;
      });
      return standing ?? value;
    },
  };
}
