declare module "@sabaki/deadstones" {
  export function useFetch(path: string): void;
  /** Takes rows of 1 for black, -1 for white and 0, and gives the dead stones as [x, y]. */
  export function guess(rows: number[][], options: { finished: boolean; iterations: number }): Promise<number[][]>;
}

declare module "goscorer" {
  /** Takes rows of 1 for black, 2 for white and 0. */
  export function territoryScoring(rows: number[][], dead: boolean[][]): { isTerritoryFor: 0 | 1 | 2 }[][];
}
