// Filters and sorts the results, and shows them as a grid or a list, a batch at a time.

const BATCH = data.results.isClass ? Math.ceil(30_000 / data.results.cases.length) : 300;
const byName = (a, b) => compareNames(a.name, b.name);
const byScore = (a, b) => (a.score ?? -1) - (b.score ?? -1);
const ORDERS = { name: byName, best: (a, b) => byScore(b, a) || byName(a, b), worst: (a, b) => byScore(a, b) || byName(a, b) };

const chosenVerdicts = new Set();
let limit = BATCH;

/** The numbers of the students who share the fault that is chosen; null for all. */
let chosenGroup = null;

const isChosen = (verdict) => chosenVerdicts.size === 0 || chosenVerdicts.has(verdict);

function showResults() {
  const isSought = nameFilter(byId("name-filter").value);
  const [only] = data.results.authors;
  const all = data.results.isClass ? data.results.authors : [...data.results.cases.keys()];
  const matching = data.results.isClass
    ? all.filter((author, i) => (chosenGroup?.includes(i) ?? true) && isSought(author.name) && author.verdicts.some(isChosen)).sort(ORDERS[byId("order").value])
    : all.filter((index) => isSought(data.results.cases[index]) && isChosen(only.verdicts[index]));
  const shown = matching.slice(0, limit);
  refill(byId("results"), data.results.isClass ? drawGrid(shown, isChosen) : drawList(only, shown));
  byId("shown").textContent = `Showing ${grouped(shown.length)} of ${counted(all.length, data.results.isClass ? "student" : "case")}.`;
  byId("more").hidden = shown.length === matching.length;
}

function drawList(author, indices) {
  return html("ol", { class: "list" }, indices.map((index) => {
    const verdict = verdictAt(author, index);
    const entry = html(verdict.code === "AC" ? "div" : "button", { class: "entry" },
      badge(verdict),
      html("span", { class: "name" }, data.results.cases[index]),
      html("span", { class: "faint" }, data.results.details[author.details[index]]?.[0].message));
    if (verdict.code !== "AC") entry.addEventListener("click", () => openFailure(failureAt(author, index)));
    return html("li", {}, entry);
  }));
}

function filterAnew() {
  limit = BATCH;
  showResults();
}

/** The buttons are the key to the grid's letters too. */
function drawVerdictFilter() {
  const counts = data.results.verdicts.map(() => 0);
  data.results.authors.forEach((author) => author.verdicts.forEach((verdict) => counts[verdict]++));
  return data.results.verdicts.map(({ code, phrase }, verdict) => {
    const button = html("button", { type: "button", "aria-pressed": false, "data-verdict": code },
      html("span", { class: `verdict ${code}`, "aria-hidden": true }, letterOf(code)), `${counted(counts[verdict], data.results.isClass ? "run" : "case")} ${phrase}`);
    button.addEventListener("click", () => {
      if (!chosenVerdicts.delete(verdict)) chosenVerdicts.add(verdict);
      button.setAttribute("aria-pressed", chosenVerdicts.has(verdict));
      filterAnew();
    });
    return counts[verdict] > 0 && button;
  });
}

const groupButtons = [...document.querySelectorAll("#faults button")];

/** A group's students are all shown, whatever was sought before. */
function chooseGroup(button) {
  chosenGroup = data.results.groups[groupButtons.indexOf(button)] ?? null;
  groupButtons.forEach((other) => other.setAttribute("aria-pressed", other === button));
  byId("whole-class").hidden = !button;
  byId("whole-class").textContent = `✕ ${button?.textContent}`;
  byId("name-filter").value = "";
  chosenVerdicts.clear();
  refill(byId("verdict-filter"), drawVerdictFilter());
  filterAnew();
  byId("browse").scrollIntoView({ block: "nearest" });
}

if (byId("results")) {
  groupButtons.forEach((button) => button.addEventListener("click", () => chooseGroup(button.matches("[aria-pressed=true]") ? null : button)));
  byId("whole-class").addEventListener("click", () => chooseGroup(null));
  refill(byId("verdict-filter"), drawVerdictFilter());
  byId("name-filter").addEventListener("input", filterAnew);
  byId("order")?.addEventListener("change", filterAnew);
  byId("more").addEventListener("click", () => {
    limit += BATCH;
    showResults();
  });
  showResults();
} else if (byId("counterexample")) {
  showFailure(failureAt(data.results.authors[0], 0));
  dialog.open = true;
  for (const block of document.querySelectorAll("#counterexample pre")) {
    block.replaceWith(copyable(block.cloneNode(true), block.dataset.what));
  }
}
if (data.shrunk) showShrunk(data.shrunk);
