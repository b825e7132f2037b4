// The view of one failure: its reasons, and the recorded game to step through.

/** Stands for a detail or a replay that the page had no room for. */
const LEFT_OUT = -2;

const dialog = byId("failure");
const slider = byId("slider");

/** The replay that is open, with the index of its wrong frame if it has one. */
let playing = null;

const verdictAt = (author, index) => data.results.verdicts[author.verdicts[index]];

const badge = ({ code }) => html("span", { class: `verdict spelt ${code}` }, code);

function showFailure(author, index) {
  const detail = author.details[index];
  const [reasons, segment] = data.results.details[detail] ?? [{ message: "This failure's details were left out to keep the page small." }];
  const recorded = data.replays[segment];
  const replay = typeof recorded === "object" ? recorded : undefined;
  refill(byId("failure-title"), badge(verdictAt(author, index)), " ", data.results.isClass && `${author.name} on `, data.results.cases[index]);
  refill(byId("reasons"),
    html("p", {}, html("strong", {}, reasons.message)),
    reasons.log && html("pre", { tabindex: 0 }, reasons.log),
    reasons.difference && drawDifference(reasons.difference),
    reasons.reason && html("p", { id: "reason" }, `Input line ${reasons.line}, `, html("code", {}, reasons.input), `: ${reasons.reason}.`),
    author.diagnosis && html("p", { class: "note warning" }, author.diagnosis),
    replay && !reasons.reason && html("p", { class: "faint" }, "No single move is to blame, so this is the referee's game from its start."),
    recorded === LEFT_OUT && html("p", { class: "note" }, "This replay was left out to keep the page small."));
  playing = replay && { replay, wrong: reasons.reason ? reasons.move - replay.firstMove : null };
  byId("replay").hidden = !playing;
  byId("to-wrong").hidden = !playing || playing.wrong === null;
  refill(byId("step"));
  if (playing) startReplay();
}

function drawDifference(rows) {
  return html("table", { class: "difference" }, rows.map(([side, label, number, text]) =>
    html("tr", { class: side },
      html("th", { scope: "row" }, label),
      html("td", { class: "number" }, number),
      html("td", {}, html("code", {}, text)))));
}

function startReplay() {
  const { replay, wrong } = playing;
  slider.max = replay.frames.length - 1;
  byId("ring-legend").hidden = replay.frames.every((frame) => named(frame).echo.length === 0);
  byId("stretch").textContent = replay.firstMove > 0 || replay.continues
    ? `The game is long: this replay has moves ${grouped(replay.firstMove + 1)} to ${grouped(replay.firstMove + replay.frames.length)}.`
    : "";
  goTo(wrong ?? 0);
}

function named([line, input, answer, reason, board, picture, area, echo]) {
  return { line, input, answer, reason, board, picture, area, echo };
}

function goTo(wanted) {
  const { replay, wrong } = playing;
  const index = Math.max(0, Math.min(replay.frames.length - 1, wanted));
  const frames = replay.frames.slice(0, index + 1).map(named);
  const frame = frames[index];
  const title = `Move ${grouped(replay.firstMove + index + 1)}, input line ${grouped(frame.line)}`;
  slider.value = index;
  slider.setAttribute("aria-valuetext", title);
  refill(byId("boards"), replay.before.map((before, board) => {
    const picture = frames.findLast((earlier) => earlier.board === board)?.picture ?? before;
    const inPlay = board === frame.board;
    const partly = picture[2].length < replay.size ** 2 && `, part of ${grouped(replay.size)} × ${grouped(replay.size)}`;
    const unseen = inPlay && !isInSight(frame.area, picture) && html("div", { class: "bad" }, "This move is off the board.");
    return html("figure", { class: `${inPlay ? "" : "idle"} ${partly ? "dense" : ""}` },
      html("figcaption", {}, replay.boardNames[board], partly),
      drawBoard(replay, picture, inPlay && { ...frame, wrong: index === wrong }),
      unseen);
  }));
  refill(byId("step"),
    html("h3", {}, title, index === wrong && html("span", { class: "bad" }, " · the first wrong move")),
    html("pre", {}, frame.input),
    frame.answer && [html("h3", {}, "The referee answers"), html("pre", {}, frame.answer)],
    index !== wrong && frame.reason && html("p", { class: "faint" }, frame.reason));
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
  const meant = event.key.startsWith("Arrow") || dialog.matches(":modal, :focus-within");
  if (step && meant && dialog.open && playing && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    goTo(step());
  }
});

function openFailure(author, index) {
  showFailure(author, index);
  dialog.showModal();
}
