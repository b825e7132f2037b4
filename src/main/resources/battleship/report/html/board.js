// Draws a picture of a board. The symbols are those of Recording.Picture; nothing here knows what a move does.

const CELL = 10;

/** For each part of a ship, the line through its cell that draws it: x1, y1, x2, y2 from the centre. */
const HULL_PARTS = {
  l: [0, 0, 5, 0], h: [-5, 0, 5, 0], r: [-5, 0, 0, 0],
  t: [0, 0, 0, 5], v: [0, -5, 0, 5], b: [0, -5, 0, 0],
};

/** `marks` are the move's area, its echo and whether it is the wrong one; or null for a board that is not in play. */
function drawBoard(replay, [top, left, cells], marks) {
  const side = Math.sqrt(cells.length);
  const span = side * CELL;
  const centre = (row, column) => [(column - left + 0.5) * CELL, (row - top + 0.5) * CELL];
  const placed = [...cells].map((symbol, i) => ({ symbol, at: centre(top + Math.floor(i / side), left + (i % side)) }));
  const rows = Array.from({ length: side }, (_, i) => replay.rowNames[top + i]);
  const columns = Array.from({ length: side }, (_, i) => replay.columnNames[left + i]);
  const margin = 4 + 2.8 * Math.max(rows.at(-1).length, columns.at(-1).length);
  const described = `A board. Hits in sight: ${count(cells, /[A-Z]/g)}. Misses: ${count(cells, /o/g)}.`;
  const size = span + margin + 2;
  return svg("svg", { class: "board", role: "img", "aria-label": described, width: size * 4, viewBox: `${-margin} ${-margin} ${size} ${size}` },
    rows.map((name, i) => svg("text", { x: -2, y: (i + 0.5) * CELL, "text-anchor": "end" }, name)),
    columns.map((name, i) => drawColumnName(name, (i + 0.5) * CELL, columns.at(-1).length > 2)),
    // The inner drawing cuts off what reaches past the edge.
    svg("svg", { x: -1, y: -1, width: span + 2, height: span + 2, viewBox: `-1 -1 ${span + 2} ${span + 2}` },
      placed.map(({ at: [x, y] }) => svg("rect", { class: "water", x: x - 5, y: y - 5, width: CELL, height: CELL })),
      placed.map(drawHull),
      placed.map(drawShot),
      marks && drawEcho(marks, centre, replay.manhattan),
      marks && drawArea(marks, top, left, side)));
}

/** Each symbol is drawn as it is on a board. `mark` says what the frame around a cell is. */
function drawLegend(mark, hasRing) {
  const cell = (symbol, at = [5, 5]) => [drawHull({ symbol, at }), drawShot({ symbol, at })];
  const entry = (name, width, ...shapes) => html("span", {},
    svg("svg", { class: "board", width: width * 1.8, viewBox: `0 0 ${width} ${CELL}`, "aria-hidden": true }, svg("rect", { class: "water", width, height: CELL }), shapes), name);
  return [
    entry("ship", 2 * CELL, cell("l"), cell("r", [15, 5])),
    entry("ship of one cell", CELL, cell("s")),
    entry("hit", CELL, cell("S")),
    entry("miss", CELL, cell("o")),
    entry(mark, CELL, svg("rect", { class: "move", x: 0.6, y: 0.6, width: 8.8, height: 8.8, rx: 1.5 })),
    hasRing && entry("the nearest ship cell", CELL, svg("circle", { class: "nearest", cx: 5, cy: 5, r: 4.4 })),
    hasRing && entry("the cells at its distance", CELL, svg("path", { class: "ring", d: "M1 1H9V9H1Z" })),
  ];
}

const count = (text, pattern) => (text.match(pattern) ?? []).length;

function isInSight([row, column, height, width], [top, left, cells]) {
  const side = Math.sqrt(cells.length);
  return row < top + side && row + height > top && column < left + side && column + width > left;
}

function drawColumnName(name, x, upright) {
  return upright
    ? svg("text", { transform: `translate(${x} -2) rotate(-90)` }, name)
    : svg("text", { x, y: -3.5, "text-anchor": "middle" }, name);
}

function drawHull({ symbol, at: [x, y] }) {
  const part = HULL_PARTS[symbol.toLowerCase()];
  // A round ship of one cell would look like a large miss.
  if (symbol.toLowerCase() === "s") return svg("rect", { class: "boat", x: x - 3.8, y: y - 3.8, width: 7.6, height: 7.6, rx: 1.2 });
  return part && svg("line", { class: "hull", x1: x + part[0], y1: y + part[1], x2: x + part[2], y2: y + part[3] });
}

function drawShot({ symbol, at: [x, y] }) {
  if (symbol === "o") {
    return svg("circle", { class: "miss", cx: x, cy: y, r: 1.3 });
  }
  return symbol !== symbol.toLowerCase() && [
    svg("circle", { class: "hit", cx: x, cy: y, r: 3 }),
    svg("path", { class: "cross", d: `M${x - 1.3} ${y - 1.3}l2.6 2.6m0 -2.6l-2.6 2.6` }),
  ];
}

function drawEcho({ area: [row, column], echo: [distance, nearestRow, nearestColumn] }, centre, manhattan) {
  if (!distance) return null;
  // All the cells at that distance: a square, which for a sum of differences stands on its corner.
  const corners = manhattan ? [[-1, 0], [0, 1], [1, 0], [0, -1]] : [[-1, -1], [-1, 1], [1, 1], [1, -1]];
  const points = corners.map(([down, right]) => centre(row + down * distance, column + right * distance)).join(" ");
  const [cx, cy] = centre(nearestRow, nearestColumn);
  return [
    svg("polygon", { class: "ring", points }),
    svg("circle", { class: "nearest", cx, cy, r: 4.4 }),
  ];
}

/** An area may run far off the board, so its far edges are drawn just out of sight. */
function drawArea({ area: [row, column, height, width], wrong }, top, left, side) {
  const edge = (cells) => Math.max(-1, Math.min(side + 1, cells)) * CELL;
  const [x, y] = [edge(column - left), edge(row - top)];
  return svg("rect", {
    class: wrong ? "move wrong" : "move",
    x, y, rx: 1.5,
    width: edge(column - left + width) - x,
    height: edge(row - top + height) - y,
  });
}
