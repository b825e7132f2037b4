based_on: solo
size: 12
ships_may_touch: false
fleet:
  - {name: galleon, length: 6}
  - {name: cutter, length: 3}
  - {name: raft, length: 1}
wording:
  prompt: "Where is the {ship}?"
  miss: "Nothing at {cell}."
