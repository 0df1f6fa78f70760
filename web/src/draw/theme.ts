// The colours of the command's pictures.

export const theme = {
  rock: "#1a1f2b",
  rockShade: "#11141d",
  wall: "#4b566e",
  wallRim: "#76849f",
  wallFace: "#2e3547",
  wallJoint: "#11141d48",
  room: "#efe2c4",
  corridor: "#c2b294",
  crag: "#4c4850",
  cragLight: "#766d6b60",
  cragFace: "#302b33",
  cave: "#cbb089",
  boardGap: "#2a1e2870",
  wornStone: "#8a6a3014",
  grid: "#5c452224",
  shadow: "#2a1e2830",
  water: "#4f9dc4",
  ripple: "#c4e8f5b0",
  glint: "#ffffff48",
  ink: "#171a24",
  highlight: "#fffaeb",
  door: "#b4642a",
  secret: "#f5be2e",
  oneWay: "#8cc63a",
  start: "#1e9e62",
  exit: "#db3a47",
  path: "#7a35d6",
  openCell: "#f59a1ee0",
  closedCell: "#2fa8a088",
  overlay: "#4fd6e8",
};

/** In the order that locks take them. */
export const hues = {
  gold: "#f5be2e",
  blue: "#3f8cf2",
  pink: "#f067b0",
  teal: "#25bfb2",
  violet: "#9b6de8",
  orange: "#fa8526",
  lime: "#8cc63a",
  silver: "#c3cad6",
  red: "#de4a3f",
  brown: "#a8743f",
};

export const hueList = Object.values(hues);

export function lockColor(lock: number): string {
  return hueList[lock % hueList.length];
}
