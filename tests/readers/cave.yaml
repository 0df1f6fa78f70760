# Caves with every sort of terrain, for each reader to open.
edition: 2
map: { width: 80, height: 50 }
shapes: { rectangle: 0, cave: 1 }
terrain:
  bridge: { color: "#a8743f", place: bridge }
  lava: { cost: 0, color: "#e8591c", place: lake, size: 90 }
  moss: { color: "#6f9a4a", place: patch, count: 5 }
  river: { cost: 0, color: "#3f8fba", place: river }
  '자갈 <"&">': { cost: 3, color: "#8d8578", place: patch, count: 3 }
