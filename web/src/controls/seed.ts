import { byId } from "../dom";
import type { Desk } from "../recipe/desk";
import { SEED } from "../recipe/work";
import { faultLine } from "./problems";
import { bindBox, showText } from "./typing";

function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

export function setUpSeed(desk: Desk): void {
  const box = byId<HTMLInputElement>("seed");
  const fault = faultLine(desk, SEED, box);
  box.parentElement!.append(fault.line);
  bindBox(box, desk, (text) => desk.type(SEED, text));
  desk.subscribe(() => {
    showText(box, desk.textOf(SEED));
    fault.show();
  });
  const reseed = (make: (seed: bigint) => bigint) => () =>
    desk.change(({ draft, seed }) => ({ draft, seed: BigInt.asUintN(64, make(seed)) }));
  byId("previous-seed").onclick = reseed((seed) => seed - 1n);
  byId("next-seed").onclick = reseed((seed) => seed + 1n);
  byId("random-seed").onclick = reseed(randomSeed);
}
