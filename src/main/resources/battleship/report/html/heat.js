// How often each cell of the board was chosen, as shades on the board itself.

const cellName = (cell) => data.rowNames[Math.floor(cell / data.rowNames.length)] + data.columnNames[cell % data.rowNames.length];

const percent = (count, whole) => `${(100 * count / whole).toLocaleString("en", { maximumFractionDigits: 1 })}%`;

/** Nothing is drawn if no game was counted. */
function drawHeat(title, { games, counts }, noun) {
  if (games === 0) return null;
  const side = data.rowNames.length;
  const most = Math.max(...counts);
  const board = drawBoard(data, [0, 0, ".".repeat(counts.length)], null);
  const caption = `The strongest shade is that of ${cellName(counts.indexOf(most))}: ${percent(most, games)} of ${counted(games, noun)}.`;
  filled(board, { "aria-label": `${title}. ${caption}` }, counts.map((count, cell) =>
    svg("rect", { class: "heat", x: (cell % side) * CELL, y: Math.floor(cell / side) * CELL, width: CELL, height: CELL, "fill-opacity": count / most },
      svg("title", {}, `${cellName(cell)}: ${percent(count, games)}`))));
  return html("figure", {}, html("h2", {}, title), board, html("figcaption", {}, caption));
}
