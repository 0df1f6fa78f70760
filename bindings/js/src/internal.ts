// What the other entries share with the main one, beyond its public names.
export * from "./arguments.js";
export { doorTraitsReader, tileTraitsReader } from "./traits.js";
