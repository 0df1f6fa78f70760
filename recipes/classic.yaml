# One small floor of plain rooms that fits a terminal.
map:
  width: 79
  height: 23
split:
  # Letters are about twice as tall as they are wide, so these leaves look square.
  min_width: 14
  min_height: 7
rooms:
  count: 8
  margin_y: 1
  size_weight: 0.55
corridors:
  loops: 0.25
