import { yamlFor } from "../recipe/yaml";
import type { Order, SavedFile } from "./level";

export function write(order: Order): SavedFile {
  const name = "recipe.yaml";
  return { name, content: new Blob([yamlFor(order, name)], { type: "application/yaml" }) };
}
