// The core's descriptions of its options, presets and metrics.
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import type { Measures, PresetName } from "./names.js";
import { migung_option_type_names } from "./raw/constants.js";
import { migung_metric, migung_option, migung_preset } from "./raw/structs.js";
import type { MetricInfo, OptionInfo, PresetInfo } from "./types.js";

export function readOptions(core: Core, at: (index: number) => Pointer): OptionInfo[] {
  return core.readAll(migung_option, at).map((option) => {
    const type = migung_option_type_names[option.type];
    const scale = type === "fraction" ? 1000 : 1;
    const choices = core.string(option.choices);
    return {
      key: core.string(option.key),
      type,
      default: core.string(option.default_value),
      min: option.min / scale,
      max: option.max / scale,
      choices: choices ? choices.split(",") : [],
      help: core.string(option.help),
    };
  });
}

export function readPresets(core: Core): PresetInfo[] {
  return core.readAll(migung_preset, core.c.migung_preset_at).map((preset) => ({
    name: core.string(preset.name) as PresetName,
    help: core.string(preset.help),
  }));
}

export function readMetrics(core: Core): MetricInfo[] {
  return core.readAll(migung_metric, core.c.migung_metric_at).map((metric) => ({
    name: core.string(metric.name) as keyof Measures,
    help: core.string(metric.help),
  }));
}

export function measure(core: Core, dungeon: Pointer): Measures {
  const metrics = core.readAll(migung_metric, core.c.migung_metric_at);
  return core.withMemory(4 * metrics.length, (array) => {
    core.check(core.c.migung_measure(dungeon, array, metrics.length, core.error));
    const values = core.words.subarray(array >>> 2);
    return Object.fromEntries(
      metrics.map(({ name, scale }, index) => [core.string(name), values[index] / scale]),
    ) as Record<keyof Measures, number>;
  });
}
