// A bot's games, to step through.

const slider = byId("slider");

/** The replays that can be chosen. */
let replays = [];

function offerReplays(offered) {
  replays = offered;
  byId("replay").hidden = replays.length === 0;
  refill(byId("game"), replays.map(({ title, game, shots }) => html("option", {}, `${title}: game ${grouped(game)}, ${counted(shots.length, "shot")}`)));
  if (replays.length > 0) openReplay(0);
}

function openReplay(index) {
  byId("game").selectedIndex = index;
  slider.max = replays[index].shots.length;
  goTo(replays[index].start);
}

function goTo(wanted) {
  const { fleet, shots, forfeited } = replays[byId("game").selectedIndex];
  const number = Math.max(0, Math.min(shots.length, wanted));
  const side = data.rowNames.length;
  const cells = [...fleet];
  for (const [cell] of shots.slice(0, number)) {
    cells[cell] = fleet[cell] === "." ? "o" : fleet[cell].toUpperCase();
  }
  const [cell, answer, remark] = shots[number - 1] ?? [];
  const said = number === 0 ? "Before the first shot." : `Shot ${number}, at ${cellName(cell)}: ${answer}.`;
  slider.value = number;
  slider.setAttribute("aria-valuetext", said);
  refill(byId("board"), drawBoard(data, [0, 0, cells.join("")],
    number > 0 && { area: [Math.floor(cell / side), cell % side, 1, 1], echo: [], wrong: remark !== "" }));
  refill(byId("step"), said, " ", html("span", { class: "bad" }, remark, forfeited && number === shots.length && " Then the bot forfeits."));
}

const STEPS = {
  first: () => 0,
  previous: () => slider.valueAsNumber - 1,
  next: () => slider.valueAsNumber + 1,
  last: () => Infinity,
};

for (const [id, step] of Object.entries(STEPS)) {
  byId(id).addEventListener("click", () => goTo(step()));
}
refill(byId("legend"), drawLegend("this shot", false));
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
byId("game").addEventListener("change", () => openReplay(byId("game").selectedIndex));
