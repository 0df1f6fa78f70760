# One small floor of plain rooms that fits a terminal.
map:
  width: 79
  height: 23
split:
  # Letters are about twice as tall as they are wide, so these leaves look square.
  min_width: 15
  min_height: 7
rooms:
  margin_y: 1
  size_weight: 0.55
corridors:
  loops: 0.25
