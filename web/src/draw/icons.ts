// Icons, as SVG paths on a grid of 24 by 24.

export interface Icon {
  /** In the kind's colour, outlined. */
  body?: string;
  /** Details in ink. */
  dark?: string;
  /** Highlights, on top. */
  light?: string;
}

export const ICON_GRID = 24;

export const icons = {
  moon: { body: "M13 3C0 3 0 21 13 21C17 21 20 18 21 15C12 18 8 9 13 3Z" },
  diamond: { body: "M12 2 22 12 12 22 2 12Z", light: "M10 12a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z" },
  triangle: { body: "M12 3 22 20 2 20Z", light: "M10 14a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z" },
  square: { body: "M5 5 19 5 19 19 5 19Z", light: "M10 12a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z" },
  star: { body: "M12 2 15 9 22 10 17 14 18 21 12 18 6 21 7 14 2 10 9 9Z" },
  cross: { body: "M9 3 15 3 15 9 21 9 21 15 15 15 15 21 9 21 9 15 3 15 3 9 9 9Z" },
  shield: {
    body: "M4 4 20 4 20 11C20 17 15 20 12 22C9 20 4 17 4 11Z",
    light: "M10 11a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z",
  },
  hourglass: { body: "M4 4 20 4 14 12 20 20 4 20 10 12Z" },
  chest: {
    body: "M3 20 3 10C3 6 5 5 8 5L16 5C19 5 21 6 21 10L21 20Z",
    dark: "M3 11 21 11 21 13 3 13Z M9 9 15 9 15 17 9 17Z",
    light: "M11 11 13 11 13 15 11 15Z",
  },
  torch: {
    body: "M13 1C13 5 18 7 18 11C18 17 6 17 6 11C6 9 7 7 8 6L10 8C10 5 11 3 13 1Z",
    dark: "M7 15 17 15 14 18 13 24 11 24 10 18Z",
    light: "M12 8C16 12 14 14 12 14C10 14 9 12 12 8Z",
  },
  altar: {
    body: "M2 11 4 11 4 4 7 4 7 11 17 11 17 4 20 4 20 11 22 11 22 15 20 15 20 21 4 21 4 15 2 15Z",
    dark: "M4 15 20 15 20 16 4 16Z",
    light: "M9 11 15 11 15 17 12 20 9 17Z M4 4 7 4 7 10 4 10Z M17 4 20 4 20 10 17 10Z",
  },
  monster: {
    body: "M3 2 9 7 15 7 21 2 21 13C21 24 3 24 3 13Z",
    dark: "M8 17 16 17 14 19 10 19Z",
    light: "M6 10 11 13 7 15Z M18 10 17 15 13 13Z",
  },
  skull: {
    body: "M3 11C3 0 21 0 21 11C21 15 19 16 17 17L17 21 7 21 7 17C5 16 3 15 3 11Z",
    dark: "M5 11a3 3 0 0 1 6 0a3 3 0 0 1 -6 0Z M13 11a3 3 0 0 1 6 0a3 3 0 0 1 -6 0Z M10 18 11 18 11 21 10 21Z M13 18 14 18 14 21 13 21Z",
  },
  crown: {
    body: "M2 6 8 12 12 3 16 12 22 6 20 20 4 20Z",
    dark: "M4 16 20 16 20 17 4 17Z",
    light: "M10 12a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z",
  },
  trap: { body: "M2 19 5 7 8 17 12 3 16 17 19 7 22 19Z", dark: "M1 18 23 18 23 22 1 22Z" },
  potion: {
    body: "M10 4 14 4 14 9C22 12 20 22 12 22C4 22 2 12 10 9Z",
    dark: "M8 1 16 1 16 5 8 5Z",
    light: "M8 15a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z",
  },
  gem: {
    body: "M7 4 17 4 22 10 12 21 2 10Z",
    dark: "M2 10 22 10 21 11 3 11Z",
    light: "M8 5 13 5 9 9 5 9Z",
  },
  coin: {
    body: "M4 12a8 8 0 0 1 16 0a8 8 0 0 1 -16 0Z",
    dark: "M10 10 14 10 14 14 10 14Z",
    light: "M6 12C6 8 8 6 12 6C9 8 8 9 6 12Z",
  },
  person: {
    body: "M4 21C4 10 20 10 20 21Z M8 7a4 4 0 0 1 8 0a4 4 0 0 1 -8 0Z",
    light: "M9 7a3 3 0 0 1 6 0a3 3 0 0 1 -6 0Z",
  },
  pillar: {
    body: "M5 2 19 2 19 5 16 7 16 17 19 19 19 22 5 22 5 19 8 17 8 7 5 5Z",
    dark: "M10 7 11 7 11 17 10 17Z M13 7 14 7 14 17 13 17Z",
  },
  barrel: {
    body: "M7 3 17 3C21 8 21 16 17 21L7 21C3 16 3 8 7 3Z",
    dark: "M4 7 20 7 20 9 4 9Z M4 15 20 15 20 17 4 17Z",
  },
  drop: {
    body: "M12 2C14 7 19 10 19 15C19 24 5 24 5 15C5 10 10 7 12 2Z",
    light: "M8 16a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z",
  },
  book: {
    body: "M5 3 19 3 19 21 5 21Z",
    dark: "M7 3 8 3 8 21 7 21Z",
    light: "M10 7 17 7 17 10 10 10Z M8 18 19 18 19 20 8 20Z",
  },
  sword: {
    body: "M21 3 20 8 11 17 7 13 16 4Z",
    dark: "M4 10 14 20 12 22 9 18 4 23 1 20 6 15 2 12Z",
  },
  key: {
    body: "M10 10 23 10 23 18 20 18 20 14 18 14 18 17 15 17 15 14 10 14Z M1 12a5 5 0 0 1 10 0a5 5 0 0 1 -10 0Z",
    dark: "M4 12a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z",
  },
  padlock: {
    body: "M4 10 7 10C6 0 18 0 17 10L20 10 20 21 4 21Z",
    dark: "M10 10C9 4 15 4 14 10Z M10 14a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z M11 15 13 15 13 19 11 19Z",
  },
  /** The S of tabletop maps. */
  secret: {
    body: "M18 3 18 7 11 7C9 7 9 10 11 10L13 10C21 10 21 21 13 21L6 21 6 17 13 17C15 17 15 14 13 14L11 14C3 14 3 3 11 3Z",
  },
  start: { light: "M8 5 20 12 8 19Z" },
  exit: { light: "M7 4 19 5 16 9 19 13 9 13 9 20 7 20Z" },
  up: { light: "M5 20 5 16 10 16 10 12 15 12 15 8 20 8 20 20Z M8 3 13 9 3 9Z" },
  down: { light: "M19 20 19 16 14 16 14 12 9 12 9 8 4 8 4 20Z M11 4 21 4 16 10Z" },
} satisfies Record<string, Icon>;
