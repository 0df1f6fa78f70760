// Which keys walk which way. Letters go by their place on the keyboard, whatever its layout.
import type { Point } from "../level";

const directions: [x: number, y: number, codes: string[]][] = [
  [0, -1, ["ArrowUp", "KeyW", "Numpad8"]],
  [1, -1, ["PageUp", "KeyE", "Numpad9"]],
  [1, 0, ["ArrowRight", "KeyD", "Numpad6"]],
  [1, 1, ["PageDown", "KeyC", "Numpad3"]],
  [0, 1, ["ArrowDown", "KeyS", "Numpad2"]],
  [-1, 1, ["End", "KeyZ", "Numpad1"]],
  [-1, 0, ["ArrowLeft", "KeyA", "Numpad4"]],
  [-1, -1, ["Home", "KeyQ", "Numpad7"]],
];

export function directionOf({ code }: KeyboardEvent): Point | undefined {
  const found = directions.find(([, , codes]) => codes.includes(code));
  return found && { x: found[0], y: found[1] };
}
