problem_format_version: 2025-09
name: Battleship
type: scoring
limits:
  time_limit: 1
