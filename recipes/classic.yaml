# One small floor of plain rooms that fits a terminal.
map:
  width: 79
  height: 23
split:
  min_width: 13
  min_height: 7
rooms:
  count: 9
  margin_y: 1
