// Workers start from a copy of their script in memory, so that a new one needs no network.
import scriptAddress from "./worker?worker&url";

let copy: Promise<string> | undefined;

async function copyScript(): Promise<string> {
  const response = await fetch(scriptAddress);
  if (!response.ok) throw new Error(response.statusText);
  return URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
}

export async function startWorker(): Promise<Worker> {
  // Until it is built, the script imports its neighbours, which a copy would not find.
  const address = import.meta.env.DEV ? scriptAddress : await (copy ??= copyScript());
  return new Worker(address, { type: "module" });
}
