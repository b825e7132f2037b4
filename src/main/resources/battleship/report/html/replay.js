// The recorded game of a failure, to step through.

const dialog = byId("failure");
const slider = byId("slider");

/** The replay that is open, with the index of its wrong frame if it has one, and the wrong cell if that frame's drawing has one. */
let playing = null;

function showReplay(replay, { reason, move, cell }) {
  playing = replay && { replay, wrong: reason ? move - replay.firstMove : null, cell };
  byId("replay").hidden = !playing;
  byId("replay").classList.toggle("unmarked", !reason);
  byId("to-wrong").hidden = !reason;
  byId("to-wrong").textContent = cell ? "Go to the wrong cell" : "Go to the wrong move";
  if (playing) startReplay();
}

function startReplay() {
  const { replay, wrong } = playing;
  slider.max = replay.frames.length - 1;
  playing.hasRing = replay.frames.some((frame) => named(frame).echo.length > 0);
  byId("stretch").textContent = replay.firstMove > 0 || replay.continues
    ? `The game is long: this replay has moves ${grouped(replay.firstMove + 1)} to ${grouped(replay.firstMove + replay.frames.length)}.`
    : "";
  goTo(wrong ?? 0);
  // The reason for the first move's answer would pass for the reason of the failure.
  if (wrong === null) byId("step-note").textContent = "This is the referee's game from its start. It does not show what the program did.";
}

function named([line, input, answer, reason, board, picture, area, echo]) {
  return { line, input, answer, reason, board, picture, area, echo };
}

function goTo(wanted) {
  const { replay, wrong, cell } = playing;
  const index = Math.max(0, Math.min(replay.frames.length - 1, wanted));
  const frames = replay.frames.slice(0, index + 1).map(named);
  const frame = frames[index];
  const number = grouped(replay.firstMove + index + 1);
  const atCell = index === wrong && cell;
  const title = atCell ? `The drawing after move ${number}` : `Move ${number}, input line ${grouped(frame.line)}`;
  const marks = atCell ? { area: [cell.row, cell.column, 1, 1], echo: [], wrong: true } : { ...frame, wrong: index === wrong };
  slider.value = index;
  slider.setAttribute("aria-valuetext", title);
  refill(byId("boards"), replay.before.map((before, board) => {
    const picture = frames.findLast((earlier) => earlier.board === board)?.picture ?? before;
    const inPlay = board === frame.board;
    const partly = picture[2].length < replay.size ** 2 && `${replay.boardNames[board] ? ", part" : "Part"} of ${grouped(replay.size)} × ${grouped(replay.size)}`;
    const unseen = inPlay && !isInSight(marks.area, picture) && html("div", { class: "bad" }, "This move is off the board.");
    return html("figure", { class: `${inPlay ? "" : "idle"} ${partly ? "dense" : ""}` },
      html("figcaption", {}, replay.boardNames[board], partly),
      drawBoard(replay, picture, inPlay && marks),
      unseen);
  }));
  refill(byId("legend"), drawLegend(atCell ? "the wrong cell" : "this move", playing.hasRing));
  refill(byId("step"),
    html("h3", {}, title, index === wrong && html("span", { class: "bad" }, atCell ? " · the wrong cell is marked" : " · the first wrong move")),
    !atCell && html("pre", {}, frame.input),
    frame.answer && [html("h3", {}, "The referee answers"), scrollable(frame.answer)],
    html("p", { class: "faint", id: "step-note" }, index !== wrong && frame.reason));
}

const STEPS = {
  first: () => 0,
  previous: () => slider.valueAsNumber - 1,
  next: () => slider.valueAsNumber + 1,
  last: () => Infinity,
  "to-wrong": () => playing.wrong,
};
const STEP_KEYS = { Home: STEPS.first, ArrowLeft: STEPS.previous, ArrowRight: STEPS.next, End: STEPS.last };

for (const [id, step] of Object.entries(STEPS)) {
  byId(id).addEventListener("click", () => goTo(step()));
}
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
byId("close").addEventListener("click", () => dialog.close());

document.addEventListener("keydown", (event) => {
  const step = STEP_KEYS[event.key];
  // Where the replay is part of the page, Home and End stay the page's own unless the focus is in it.
  // In a block of text they scroll the text.
  const meant = event.key.startsWith("Arrow") || (dialog.matches(":modal, :focus-within") && !event.target.matches("pre"));
  if (step && meant && dialog.open && !byId("source")?.open && playing && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    goTo(step());
  }
});
