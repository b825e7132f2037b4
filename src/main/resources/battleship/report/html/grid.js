// A class as a grid of students by cases. It is one stop for the Tab key, and the arrow keys move within it.

const GRID_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], PageUp: [-15, 0], PageDown: [15, 0], Home: [0, -Infinity], End: [0, Infinity] };

const NAME_COLUMN = -1;

/** RE has the R. */
const letterOf = (code) => code === "REVIEW" ? "?" : code[0];

/** Cells are many, so they are copied from these, and described only when the pointer or the focus reaches them. */
const CELL_MODELS = data.results.verdicts.map(({ code }) => html("span", { class: `verdict ${code}`, role: "gridcell" }, letterOf(code)));

/** `stress` tells whether a verdict is among those that the filter asks for. */
function drawGrid(authors, stress) {
  const rows = authors.map((author) => drawStudent(author, stress));
  const grid = html("div", { class: "grid", role: "grid", "aria-label": "Verdicts by student and case" },
    html("div", { class: "head", role: "row" },
      drawWho("columnheader", "Student", "Score"),
      data.results.cases.map((name) => html("span", { class: "case", role: "columnheader", title: name }, name))),
    rows);
  const cellAt = (row, column) => rows[row].children[column + 1];
  const placeOf = (cell) => [rows.indexOf(cell.parentNode), [...cell.parentNode.children].indexOf(cell) - 1];
  const onCell = (type, handle) => grid.addEventListener(type, (event) => {
    const cell = event.target.closest(".student .verdict, .student .who");
    if (cell) handle(...placeOf(cell), event);
  });
  let current = rows.length > 0 ? cellAt(0, 0) : null;
  current?.setAttribute("tabindex", 0);

  function describe(row, column) {
    if (column === NAME_COLUMN) return;
    const description = `${authors[row].name} on ${data.results.cases[column]}: ${verdictAt(authors[row], column).code}`;
    filled(cellAt(row, column), { title: description, "aria-label": description }, []);
  }

  function focus(row, column) {
    current.removeAttribute("tabindex");
    current = cellAt(Math.max(0, Math.min(rows.length - 1, row)), Math.max(NAME_COLUMN, Math.min(data.results.cases.length - 1, column)));
    current.tabIndex = 0;
    current.focus();
  }

  function choose(row, column) {
    focus(row, column);
    if (column === NAME_COLUMN) {
      openStudent(authors[row]);
    } else if (verdictAt(authors[row], column).code !== "AC") {
      openFailure(failureAt(authors[row], column));
    }
  }

  onCell("mouseover", describe);
  onCell("focusin", describe);
  onCell("click", choose);
  onCell("keydown", (row, column, event) => {
    const move = GRID_KEYS[event.key];
    if (move) {
      focus(row + move[0], column + move[1]);
    } else if (event.key === "Enter" || event.key === " ") {
      choose(row, column);
    } else {
      return;
    }
    event.preventDefault();
  });
  return grid;
}

function drawStudent(author, stress) {
  const who = drawWho("rowheader", author.name, scoreOf(author), author.late);
  who.title = `${author.name}: ${grouped(author.passed)} of ${counted(author.outOf, "case")} passed. ${author.diagnosis?.rightGames ?? ""}`;
  return html("div", { class: "student", role: "row" }, who, author.verdicts.map((verdict) => {
    const cell = CELL_MODELS[verdict].cloneNode(true);
    if (!stress(verdict)) cell.classList.add("dimmed");
    return cell;
  }));
}

const drawWho = (role, name, score, late) =>
  html("div", { class: "who", role }, html("span", { class: "name" }, html("u", {}, breakable(name)), late && [" ", html("span", { class: "late" }, "late")]), html("span", { class: "score" }, score));
