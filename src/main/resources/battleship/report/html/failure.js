// The view of one failure: what went wrong, and how to run it again. replay.js adds the game.

/** Stands for a detail or a replay that the page had no room for. */
const LEFT_OUT = -2;

const verdictAt = (author, index) => data.results.verdicts[author.verdicts[index]];

const badge = ({ code }) => html("span", { class: `verdict spelt ${code}` }, code);

function failureAt(author, index) {
  const [reasons, segment] = data.results.details[author.details[index]] ?? [{ message: "This failure's details were left out to keep the page small." }];
  return {
    title: [badge(verdictAt(author, index)), " ", data.results.isClass && breakable(`${author.name} on `), data.results.cases[index]],
    reasons,
    recorded: data.replays[segment],
    author,
  };
}

function showFailure({ title, reasons, recorded, author }) {
  const replay = typeof recorded === "object" ? recorded : undefined;
  refill(byId("failure-title"), title);
  refill(byId("message"),
    html("p", {}, html("strong", {}, reasons.message)),
    reasons.disputed && html("p", { class: "note warning" }, "The key may be wrong: the referee disagrees with this case's expected answer.",
      reasons.difference && " This difference may be no fault of the program."));
  refill(byId("reasons"),
    reasons.credit ? html("p", { class: "good" }, reasons.credit) : reasons.wordingAlone && html("p", { class: "good" }, "Every outcome in this case is right. Only the text around the outcomes, or their wording, differs."),
    drawExplanation(reasons),
    reasons.log && drawLog(reasons.log),
    reasons.difference && drawDifference(reasons.difference),
    reasons.output && html("div", { id: "output" },
      html("h3", {}, reasons.output.endsWith("...") ? "The start of what the program printed" : "What the program printed"),
      scrollable(reasons.output)),
    recorded === LEFT_OUT && html("p", { class: "note" }, "This replay was left out to keep the page small."),
    reasons.rerun && drawRerun(reasons),
    author?.files && drawProgram(author));
  showReplay(replay, reasons);
}

function openFailure(failure) {
  showFailure(failure);
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** A wrong cell in a drawing is no fault of the move that the drawing follows, so no input line is named. */
const drawExplanation = ({ claim, reason, cell, line, input }) => reason && [
  claim && html("p", { class: "claim" }, drawProse(claim)),
  html("p", { class: "reason" }, cell ? "In the drawing" : [`Input line ${line}, `, html("code", {}, input)], `: ${reason}.`),
];

function drawDifference(rows) {
  return html("table", { class: "difference" }, rows.map(([side, label, number, text]) =>
    html("tr", { class: side },
      html("th", { scope: "row" }, label),
      html("td", { class: "number" }, number),
      html("td", {}, html("code", {}, text)))));
}

function drawRerun({ rerun: { input, flags }, disputed }) {
  if (input.cut) {
    return html("div", { id: "rerun" },
      html("h3", {}, "The start of the input"),
      scrollable(input.text),
      html("p", { class: "note" }, "The rest was cut to keep the page small. To run this case again, ask your teacher for its file."));
  }
  return html("div", { id: "rerun" },
    html("h3", {}, "The input"),
    copyable(scrollable(input.text), "the input"),
    flags
      ? [
        html("h3", {}, "To run it again"),
        html("p", {}, drawProse(data.rerun.steps), disputed && " It judges by the referee's answer, and not by the key."),
        copyable(scrollable(`${data.rerun.command} ${flags}`), "the command"),
      ]
      : html("p", { class: "note" }, "Only your teacher's tests can judge this case, so there is no command for it."));
}

function showShrunk({ verdict, reasons, replay }) {
  const open = html("button", { type: "button", id: "open-shrunk" }, "See the replay, the output and the command");
  open.addEventListener("click", () => openFailure({ title: [badge({ code: verdict }), " The small case"], reasons, recorded: replay }));
  filled(byId("shrunk"), {}, [
    reasons.rerun && !reasons.rerun.input.cut && copyable(scrollable(reasons.rerun.input.text), "the small case"),
    drawExplanation(reasons) || html("p", {}, reasons.message),
    open,
  ]);
}
