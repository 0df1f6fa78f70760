// The core's descriptions of its options, presets and metrics.
import { type Core, readAll } from "./core.js";
import type { Pointer } from "./exports.js";
import type { Measures, PresetName } from "./names.js";
import type { MetricInfo, OptionInfo, OptionType, PresetInfo } from "./types.js";

const OPTION_TYPES: OptionType[] = [
  "integer",
  "fraction",
  "boolean",
  "integer-list",
  "range",
  "floors",
  "choice",
  "name",
  "name-list",
  "drawing",
];

export function readOptions(core: Core, at: (index: number) => Pointer): OptionInfo[] {
  return readAll(at, (option) => {
    const type = OPTION_TYPES[core.word(option, 3)];
    const scale = type === "fraction" ? 1000 : 1;
    const choices = core.string(core.word(option, 6));
    return {
      key: core.string(core.word(option, 0)),
      type,
      default: core.string(core.word(option, 1)),
      min: core.word(option, 4) / scale,
      max: core.word(option, 5) / scale,
      choices: choices ? choices.split(",") : [],
      help: core.string(core.word(option, 2)),
    };
  });
}

export function readPresets(core: Core): PresetInfo[] {
  return readAll(core.c.migung_preset_at, (preset) => ({
    name: core.string(core.word(preset, 0)) as PresetName,
    help: core.string(core.word(preset, 1)),
  }));
}

export function readMetrics(core: Core): MetricInfo[] {
  return readAll(core.c.migung_metric_at, (metric) => ({
    name: core.string(core.word(metric, 0)) as keyof Measures,
    help: core.string(core.word(metric, 1)),
  }));
}

export function measure(core: Core, dungeon: Pointer): Measures {
  const metrics = readAll(core.c.migung_metric_at, (metric) => ({
    name: core.string(core.word(metric, 0)),
    scale: core.word(metric, 2),
  }));
  return core.withMemory(4 * metrics.length, (values) => {
    core.check(core.c.migung_measure(dungeon, values, metrics.length, core.error));
    const pairs = metrics.map(({ name, scale }, index) => [name, core.word(values, index) / scale]);
    return Object.fromEntries(pairs);
  });
}
