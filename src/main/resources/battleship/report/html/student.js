// One student of a class: their findings, their source and their cases.

function openStudent(author) {
  refill(byId("student-title"), breakable(author.name), " ", author.late && html("span", { class: "late" }, "late"));
  const failed = [...data.results.cases.keys()].filter((index) => verdictAt(author, index).code !== "AC");
  refill(byId("student-body"),
    html("p", {}, html("strong", {}, author.score === undefined ? "No score" : `${scoreOf(author)}, with ${grouped(author.passed)} of ${counted(author.outOf, "case")} passed`)),
    author.notes.map((note) => html("p", {}, note)),
    drawProgram(author),
    failed.length > 0 && [html("h3", {}, "The cases that did not pass"), drawList(author, failed)]);
  byId("student").showModal();
  byId("student").scrollTop = 0;
}

const scoreOf = ({ score }) => (score === undefined ? "-" : `${score.toFixed(1)}%`);

function drawProgram(author) {
  const { findings = [], rightGames } = author.diagnosis ?? {};
  return (author.diagnosis || author.files.length > 0) && html("div", { class: "program" },
    author.files.length > 0 && [html("h3", {}, "Source"), html("p", { class: "files" }, author.files.map((file) => drawOpener(author, file, file.name)))],
    findings.length > 0 && html("h3", {}, "What we found in this program, over all its cases"),
    html("ul", { class: "findings" }, findings.map(({ kind, text, board, place }) => {
      const file = place && fileAt(author, place);
      return html("li", {}, html("span", { class: `kind ${kind}` }, kind), html("p", {}, drawProse(text)),
        file && drawOpener(author, file, `Line ${place.line}`, place.line), board && html("pre", {}, board));
    })),
    rightGames && html("p", { class: "good" }, rightGames));
}

/** A message names a file without its folders, so of two namesakes neither is known to be meant. */
function fileAt({ files }, place) {
  const named = files.filter(({ name }) => `/${name}`.endsWith(`/${place.file}`));
  return named.length === 1 && named[0];
}

function drawOpener(author, file, label, line) {
  const button = html("button", { type: "button" }, label);
  button.addEventListener("click", () => openSource(author, file, line));
  return button;
}

/** Every line that a finding names is marked, and the one that was asked for, or else the first, is in sight. */
function openSource(author, file, wanted) {
  const marked = (author.diagnosis?.findings ?? []).filter(({ place }) => place && fileAt(author, place) === file).map(({ place }) => place.line);
  const lines = byId("source-lines");
  refill(byId("source-title"), breakable(`${author.name}: ${file.name}`));
  refill(lines, file.text
    ? file.text.map((text, i) => html("li", marked.includes(i + 1) ? { class: "marked" } : {}, text))
    : html("p", { class: "note" }, "This file was left out to keep the page small."));
  byId("source").showModal();
  lines.scrollTo(0, 0);
  const shown = lines.children[(wanted ?? marked[0]) - 1];
  if (shown) lines.scrollTop = shown.offsetTop - lines.clientHeight / 2;
}

for (const button of document.querySelectorAll("#student .title-bar button, #source .title-bar button")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
