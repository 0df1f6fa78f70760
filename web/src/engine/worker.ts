import { load } from "migung";
import { takeTraitsFrom } from "../traits";
import { type Jobs, jobs, problemOf } from "./jobs";

const loading = load();
void loading.then(takeTraitsFrom);

onmessage = async ({ data }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  try {
    postMessage({ result: jobs[data.name](await loading, data.input) });
  } catch (error) {
    postMessage({ problem: problemOf(error) });
  }
};
