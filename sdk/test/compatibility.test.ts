import { expect, test } from "vitest";
import { incompatibilities } from "../scripts/compatibility.js";

const baseline = `declare module "m" {
  export function play(point: string, hurry?: boolean): void;
  export interface Options { size: number; komi?: number; }
  export class Game { constructor(id: string); pass(): void; }
  export const limit: 3;
}`;

test.each([
  ["a new export", "export const", "export function pass(): void; export const", []],
  ["a new optional member", "komi?", "handicap?: number; komi?", []],
  ["a new method", "pass()", "resign(): void; pass()", []],
  ["a new optional parameter", "hurry?: boolean", "hurry?: boolean, note?: string", []],
  ["a removed export", "export const limit: 3;", "", ['"m".limit is gone']],
  ["a removed optional member", "komi?: number;", "", ['"m".Options.komi is gone']],
  ["a new required member", "komi?", "handicap: number; komi?", ['"m".Options.handicap is new and required']],
  ["a parameter made required", "hurry?", "hurry", ['"m".play has changed']],
  ["a changed constructor", "id: string", "id: number", ['"m".Game.constructor has changed']],
])("the baseline check judges %s", (_, from, to, expected) => {
  expect(incompatibilities(baseline, baseline.replace(from, to))).toEqual(expected);
});
