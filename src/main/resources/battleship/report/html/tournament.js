// The ranking's margins, the bot that is chosen in it, and the table of pairs.

const YARDSTICK_LOOKS = ["second", "third", "fourth", "fifth"];

const nameButtons = [...document.querySelectorAll("#ranking button")];
let chosen = data.bots[data.selected];

/** All rows share one scale, from the best bot's interval to the worst's. */
function drawIntervals() {
  const least = Math.min(...data.bots.map(({ mean, margin }) => mean - margin));
  const span = Math.max(...data.bots.map(({ mean, margin }) => mean + margin)) - least || 1;
  const x = (shots) => `${2 + 96 * (shots - least) / span}%`;
  data.bots.forEach(({ mean, margin }, i) => nameButtons[i].closest("tr").cells[2].append(
    svg("svg", { class: "interval", "aria-hidden": true },
      svg("line", { class: "track", x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
      svg("line", { x1: x(mean - margin), x2: x(mean + margin), y1: "50%", y2: "50%" }),
      [mean - margin, mean + margin].map((end) => svg("line", { x1: x(end), x2: x(end), y1: "10%", y2: "90%" })),
      svg("circle", { cx: x(mean), cy: "50%", r: 2 }))));
}

/** The share of games that took up to each number of shots, which is smooth even for few games. */
function upTo({ distribution }) {
  let games = 0;
  return distribution.map((count, shots) => [shots, 100 * (games += count) / data.games]);
}

function drawDistribution() {
  const holder = byId("distribution");
  const yardsticks = data.bots.filter(({ builtIn }) => builtIn)
    .map((bot, i) => ({ bot, look: YARDSTICK_LOOKS[i] }))
    .filter(({ bot }) => bot !== chosen);
  drawChart(holder,
    linearAxis("shots", [chosen.distribution.length - 1], Math.max(2, Math.floor(holder.clientWidth / 60))),
    linearAxis("% of games with no more", [100], 5),
    [{ bot: chosen, look: "first" }, ...yardsticks].map(({ bot, look }) => ({ name: bot.name.slice(0, 30), look, strokes: [upTo(bot)] })));
}

function drawFinding({ kind, text, lines, replay }) {
  const button = replay && html("button", { type: "button" }, "Replay");
  button?.addEventListener("click", () => {
    openReplay(replays.indexOf(replay));
    slider.focus();
    byId("replay").scrollIntoView({ block: "nearest" });
  });
  return html("li", {}, html("span", { class: `kind ${kind}` }, kind), html("p", {}, drawProse(text)), button, lines && drawLog(lines));
}

function choose(bot) {
  chosen = bot;
  nameButtons.forEach((button, i) => button.setAttribute("aria-pressed", data.bots[i] === bot));
  byId("bot-name").textContent = bot.name;
  refill(byId("findings"), bot.findings.length > 0
    ? bot.findings.map(drawFinding)
    : html("li", { class: "faint" }, bot.builtIn ? "A built-in bot, for comparison." : "It forfeits no game, and no wasted shot was found."));
  offerReplays([...bot.replays, ...bot.findings.flatMap(({ replay }) => replay ?? [])]);
  refill(byId("heat"),
    drawHeat(`Where its first ${data.rowNames.length} shots go`, bot.firstShots, "game"),
    drawHeat("Where it hides its ships", bot.ships, "fleet"));
  byId("heat").hidden = !byId("heat").hasChildNodes();
  drawDistribution();
}

function drawPairs(table) {
  const cell = ([wins, draws, losses]) => html("td", { class: wins > losses ? "ahead" : wins < losses ? "behind" : "" }, [wins, draws, losses].map(grouped).join("–"));
  refill(table,
    html("thead", {}, html("tr", {}, html("th", {}), data.bots.map(({ name }) => html("th", { scope: "col", title: name }, name)))),
    html("tbody", {}, data.bots.map(({ name, against }, row) => html("tr", {},
      html("th", { scope: "row", title: name }, name),
      against.map((matches, column) => (row === column ? html("td", {}) : cell(matches)))))));
}

nameButtons.forEach((button, i) => button.addEventListener("click", () => {
  choose(data.bots[i]);
  byId("bot").focus();
}));
drawIntervals();
choose(chosen);
if (byId("pairs")) drawPairs(byId("pairs"));
window.addEventListener("resize", drawDistribution);
